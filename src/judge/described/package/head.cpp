#include <algorithm>
#include <cctype>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <queue>
#include <stdexcept>
#include <string>
#include <vector>

// Plain text, or the name of a field.
struct Piece {
    bool is_field;
    std::string text;
};
using Template = std::vector<Piece>;
enum class Cases { One, Counted, UntilZeros, UntilEnd };

// The problem's description. An empty symbol is not used, and with no FLOOR, floor is a digit: its cost.
