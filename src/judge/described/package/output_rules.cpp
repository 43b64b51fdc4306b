void skip_spaces(Text& text) {
    while (!text.is_done() && std::isspace(static_cast<unsigned char>(text.all[text.place]))) ++text.place;
}

// Passes a piece that is no route, however it is spaced, and returns its number. The layout is checked later.
Number pass(Text& text, const Piece& piece) {
    if (piece.is_field) {
        skip_spaces(text);
        return text.number();
    }
    for (const char letter : piece.text) {
        if (std::isspace(static_cast<unsigned char>(letter))) continue;
        skip_spaces(text);
        require(text.take(std::string(1, letter)), "the text between the fields is wrong");
    }
    return 0;
}

Route read_directions(Text& text, const Maze& maze) {
    Route route = {maze.start};
    skip_spaces(text);
    while (route.back() != maze.goal) {
        int way = 0;
        while (way < 4 && !text.take(DIRECTIONS[way])) ++way;
        require(way < 4, "the route stops short of the goal");
        route.push_back(maze.next(route.back(), way));
        require(route.back() >= 0, "a move is illegal");
    }
    return route;
}

Route read_steps(Text& text, const Maze& maze) {
    Route route;
    while (route.empty() || route.back() != maze.goal) {
        Number row = 0, column = 0;
        for (const Piece& piece : STEP) {
            const Number number = pass(text, piece);
            if (piece.is_field) (piece.text == "row" ? row : column) = number;
        }
        const int cell = maze.at(row, column);
        require(cell >= 0, "a cell of the route is not floor");
        require(route.empty() ? cell == maze.start : way_between(maze, route.back(), cell) < 4, "a move is illegal");
        route.push_back(cell);
    }
    return route;
}

// The route that an answer gives, or `best` if the answer has only numbers.
Route given_route(Text& text, const Maze& maze, const Route& best) {
    Route route = best;
    for (const Piece& piece : best.empty() ? NO_ROUTE : ANSWER) {
        if (piece.is_field && piece.text == "directions") route = read_directions(text, maze);
        else if (piece.is_field && piece.text == "route") route = read_steps(text, maze);
        else pass(text, piece);
    }
    require(cost_of(maze, route) == cost_of(maze, best), "there is a better route");
    return route;
}

std::string fault(std::istream& input, const Lines&, const Lines& output) {
    Text text;
    for (const std::string& line : output) text.all += line + '\n';
    Text expected;
    int case_number = 0;
    for (const Maze& maze : read_mazes(input)) {
        ++case_number;
        try {
            expected.all += answer_text(maze, case_number, given_route(text, maze, best_route(maze)), 0);
        } catch (const std::runtime_error& error) {
            return "maze " + std::to_string(case_number) + ": " + error.what();
        }
    }
    // A space that the answer leaves at the end of a line may be left out.
    const bool has_trailing_spaces = expected.all.find(" \n") != std::string::npos;
    for (size_t index = 0; index < output.size() || !expected.is_done(); ++index) {
        const size_t end = std::min(expected.all.find('\n', expected.place), expected.all.size());
        std::string right = expected.all.substr(expected.place, end - expected.place);
        std::string found = index < output.size() ? output[index] : "";
        expected.place = std::min(end + 1, expected.all.size());
        if (has_trailing_spaces) {
            right.erase(right.find_last_not_of(' ') + 1);
            found.erase(found.find_last_not_of(' ') + 1);
        }
        if (found != right) return "line " + std::to_string(index + 1) + " should be: " + right.substr(0, 100);
    }
    return "";
}
