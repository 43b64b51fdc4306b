const int SURPLUS = 0;

int main() {
    std::ios::sync_with_stdio(false);
    int case_number = 0;
    for (const Maze& maze : read_mazes(std::cin)) {
        const Route route = best_route(maze);
        std::cout << answer_text(maze, ++case_number, route, SURPLUS);
    }
}
