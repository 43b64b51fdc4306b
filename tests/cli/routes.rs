//! Costs and the cheapest route.
