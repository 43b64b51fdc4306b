// Any shortest route is right, so the answer file gives only the length, and the route is walked.
#include <map>
#include <tuple>

using Cell = std::pair<int, int>;
using Route = std::vector<Cell>;

const std::string HEADINGS = "NESW", TURNS = "FRUL";
const int DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1};

struct Maze {
    std::string name;
    Cell start, goal;
    char heading;
    std::map<std::tuple<int, int, char>, std::string> signs;
};

bool read(std::istream& input, Maze& maze) {
    if (!(input >> maze.name) || maze.name == "END") return false;
    input >> maze.start.first >> maze.start.second >> maze.heading >> maze.goal.first >> maze.goal.second;
    maze.signs.clear();
    for (int row, column; input >> row && row != 0 && input >> column;) {
        for (std::string sign; input >> sign && sign != "*";) {
            maze.signs[std::make_tuple(row, column, sign[0])] = sign.substr(1);
        }
    }
    return true;
}

// Takes a name and the indented lines under it.
Lines take_answer(const Lines& lines, size_t& next) {
    Lines taken;
    while (next < lines.size() && (taken.empty() || lines[next].compare(0, 1, " ") == 0)) taken.push_back(lines[next++]);
    return taken;
}

Route route_in(const Lines& lines) {
    Route route;
    for (const std::string& line : lines) {
        for (size_t at = 0; at + 4 < line.size(); at++) {
            if (line[at] == '(') route.emplace_back(line[at + 1] - '0', line[at + 3] - '0');
        }
    }
    return route;
}

Lines laid_out(const std::string& name, const Route& route) {
    if (route.empty()) return {name, "  No Solution Possible"};
    Lines lines = {name};
    for (size_t index = 0; index < route.size(); index++) {
        if (index % 10 == 0) lines.push_back(" ");
        lines.back() += " (" + std::to_string(route[index].first) + "," + std::to_string(route[index].second) + ")";
    }
    return lines;
}

bool is_legal(Maze& maze, const Route& route) {
    size_t heading = HEADINGS.find(maze.heading);
    for (size_t index = 0; index + 1 < route.size(); index++) {
        const int row = route[index].first, column = route[index].second;
        const std::string turns = index == 0 ? "F" : maze.signs[std::make_tuple(row, column, HEADINGS[heading])];
        size_t onward = 0;
        while (onward < 4 && route[index + 1] != Cell(row + DOWN[onward], column + ACROSS[onward])) onward++;
        if (onward == 4 || turns.find(TURNS[(onward + 4 - heading) % 4]) == std::string::npos) return false;
        heading = onward;
    }
    return route.front() == maze.start && route.back() == maze.goal;
}

std::string fault(std::istream& input, const Lines& answer, const Lines& output) {
    size_t in_answer = 0, in_output = 0;
    for (Maze maze; read(input, maze);) {
        const size_t shortest = route_in(take_answer(answer, in_answer)).size();
        const Lines given = take_answer(output, in_output);
        const Route route = route_in(given);
        if (given != laid_out(maze.name, route)) return maze.name + ": the answer is missing or wrongly laid out";
        if (!route.empty() && !is_legal(maze, route)) return maze.name + ": the route breaks the rules";
        if (route.size() != shortest) return maze.name + ": expected " + std::to_string(shortest) + " crossings";
    }
    return in_output < output.size() ? "there is output after the last answer" : "";
}
