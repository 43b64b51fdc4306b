#include <deque>
#include <iostream>
#include <string>
#include <vector>

// Quarter turns clockwise.
const int LEFT = 3, RIGHT = 1;
const int START_COUNTS = 1;

// The rows run together, between two extra rows of wall. A step off a side lands on the opposite one.
struct Field {
    int width;
    std::string cells;

    // The neighbour to the north, east, south or west. It is the cell itself where there is no way.
    int beside(int at, int heading) const {
        const int steps[] = {-width, 1, width, -1};
        const int next = at + steps[heading];
        const bool wraps = heading % 2 == 1 && next / width != at / width;
        return wraps || cells[next] == '#' ? at : next;
    }
};

// The start has one way out, so it does not matter how the walker faces at first.
int follow(const Field& field, int hand) {
    int count = START_COUNTS, heading = 0;
    for (int at = field.cells.find('S'); field.cells[at] != 'E'; count++) {
        heading = (heading + hand) % 4;
        while (field.beside(at, heading) == at) heading = (heading + 4 - hand) % 4;
        at = field.beside(at, heading);
    }
    return count;
}

int shortest(const Field& field) {
    std::vector<int> counts(field.cells.size(), -1);
    std::deque<int> waiting(1, field.cells.find('S'));
    counts[waiting.front()] = START_COUNTS;
    while (!waiting.empty()) {
        const int at = waiting.front();
        waiting.pop_front();
        for (int heading = 0; heading < 4; heading++) {
            const int next = field.beside(at, heading);
            if (counts[next] >= 0) continue;
            counts[next] = counts[at] + 1;
            waiting.push_back(next);
        }
    }
    return counts[field.cells.find('E')];
}

int main() {
    int left;
    for (std::cin >> left; left > 0; left--) {
        int width, height;
        std::cin >> width >> height;
        Field field = {width, std::string(width, '#')};
        for (std::string row; height > 0 && std::cin >> row; height--) field.cells += row;
        field.cells.append(width, '#');
        std::cout << follow(field, LEFT) << ' ' << follow(field, RIGHT) << ' ' << shortest(field) << '\n';
    }
}
