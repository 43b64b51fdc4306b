// Exit status 42 if standard input keeps to the statement, to the byte, and 43 if not.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>
#include <vector>

using Rows = std::vector<std::string>;

int line_number = 0;

void require(bool holds, const char* what) {
    if (holds) return;
    std::cerr << "line " << line_number << ": expected " << what << '\n';
    std::exit(43);
}

std::string next_line(const std::regex& shape, const char* what) {
    line_number++;
    std::string line;
    require(std::getline(std::cin, line) && !std::cin.eof(), "a line with its line end");
    require(line.size() < 100 && std::regex_match(line, shape), what);
    return line;
}

// Walls up every cell that it passes.
bool reaches_exit(Rows& rows, size_t row, size_t column) {
    if (row >= rows.size() || column >= rows[row].size() || rows[row][column] == '#') return false;
    if (rows[row][column] == 'E') return true;
    rows[row][column] = '#';
    return reaches_exit(rows, row - 1, column) || reaches_exit(rows, row + 1, column) ||
           reaches_exit(rows, row, column - 1) || reaches_exit(rows, row, column + 1);
}

void check_field(Rows rows, int width, int height) {
    std::vector<std::pair<int, int>> starts, exits;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            const char cell = rows[row][column];
            const int edges = (row == 0 || row == height - 1) + (column == 0 || column == width - 1);
            if (cell == '.') require(edges == 0, "a wall all round");
            if (cell != 'S' && cell != 'E') continue;
            require(edges == 1, "S and E on the edge and not in a corner");
            (cell == 'S' ? starts : exits).emplace_back(row, column);
        }
    }
    require(starts.size() == 1 && exits.size() == 1, "one S and one E");
    const int apart = std::abs(starts[0].first - exits[0].first) + std::abs(starts[0].second - exits[0].second);
    require(apart > 1, "S and E not side by side");
    require(reaches_exit(rows, starts[0].first, starts[0].second), "a way from S to E");
}

int main() {
    const std::regex count("[1-9][0-9]{0,6}"), sides("[1-9][0-9]? [1-9][0-9]?"), cells("[#.SE]+");
    for (int left = std::stoi(next_line(count, "the number of fields")); left > 0; left--) {
        const std::string size = next_line(sides, "a width and a height");
        const int width = std::stoi(size), height = std::stoi(size.substr(size.find(' ')));
        require(width >= 3 && width <= 40 && height >= 3 && height <= 40, "sides from 3 to 40");
        Rows rows;
        for (int row = 0; row < height; row++) {
            rows.push_back(next_line(cells, "a row of cells"));
            require(rows.back().size() == size_t(width), "a row as long as the field is wide");
        }
        check_field(rows, width, height);
    }
    require(std::cin.peek() == EOF, "nothing after the last field");
    return 42;
}
