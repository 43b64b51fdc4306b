//! Slides to and from the names that a document stores.

use tr::tr;

use super::{Run, Shows, Slide};
use crate::draw::Overlay;
use crate::format::SavedSlide;
use crate::solve::Solver;
use crate::solve::recording::Algorithm;
use crate::words::{clipped, listed};

/// A saved slide names something that this release does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("a slide has “{name}” in {field}, which takes {known}", name = .name, field = .field, known = .known))]
pub struct UnknownName {
    field: &'static str,
    name: String,
    known: String,
}

/// The one of `values` that is called `name`, in any letter case.
fn named<T: Copy>(
    field: &'static str,
    name: &str,
    values: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    values.iter().copied().find(|&value| name_of(value).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known: Vec<&str> = values.iter().map(|&value| name_of(value)).collect();
        UnknownName { field, name: clipped(name, 40).escape_debug().to_string(), known: listed(&known, "or") }
    })
}

type Switch = (&'static str, fn(&mut Shows) -> &mut bool);

const SWITCHES: [Switch; 6] = [
    ("code", |shows| &mut shows.code),
    ("queue", |shows| &mut shows.queue),
    ("parents", |shows| &mut shows.parents),
    ("numbers", |shows| &mut shows.numbers),
    ("tree", |shows| &mut shows.tree),
    ("graph", |shows| &mut shows.graph),
];

impl Shows {
    fn from_names(names: &[String]) -> Result<Self, UnknownName> {
        let mut shows = Self { code: false, queue: false, parents: false, numbers: false, tree: false, graph: false };
        for name in names {
            let (_, switch) = named("shows", name, &SWITCHES, |(name, _)| name)?;
            *switch(&mut shows) = true;
        }
        Ok(shows)
    }

    fn names(mut self) -> Vec<String> {
        SWITCHES.into_iter().filter(|(_, switch)| *switch(&mut self)).map(|(name, _)| name.into()).collect()
    }
}

impl Slide {
    pub fn from_saved(saved: &SavedSlide) -> Result<Self, UnknownName> {
        let algorithm = |field, name: &Option<String>| {
            name.as_deref().map(|name| named(field, name, &Algorithm::ALL, Algorithm::name)).transpose()
        };
        let compared = algorithm("compared", &saved.compared)?;
        let SavedSlide { step, plays_to, weight, .. } = *saved;
        let run = algorithm("algorithm", &saved.algorithm)?.map(|algorithm| Run {
            algorithm,
            compared,
            step,
            plays_to,
            weight,
        });
        let routes = saved.routes.iter().map(|name| named("routes", name, &Solver::ALL, Solver::name));
        let overlay = saved.overlay.as_deref().map(|name| named("overlay", name, &Overlay::ALL, Overlay::name));
        Ok(Self {
            caption: saved.caption.clone(),
            notes: saved.notes.clone(),
            run,
            routes: routes.collect::<Result<_, _>>()?,
            overlay: overlay.transpose()?,
            zoom: saved.zoom,
            shows: Shows::from_names(&saved.shows)?,
        })
    }

    /// `maze_index` counts the document's mazes from 0.
    pub fn to_saved(&self, maze_index: usize) -> SavedSlide {
        let still = SavedSlide {
            maze: maze_index + 1,
            caption: self.caption.clone(),
            notes: self.notes.clone(),
            routes: self.routes.iter().map(|solver| solver.name().into()).collect(),
            overlay: self.overlay.map(|overlay| overlay.name().into()),
            zoom: self.zoom,
            shows: self.shows.names(),
            ..SavedSlide::default()
        };
        let Some(Run { algorithm, compared, step, plays_to, weight }) = self.run else { return still };
        let compared = compared.map(|compared| compared.name().into());
        SavedSlide { algorithm: Some(algorithm.name().into()), compared, step, plays_to, weight, ..still }
    }
}
