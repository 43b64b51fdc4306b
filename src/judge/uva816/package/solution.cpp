#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

// A row, a column, and the heading that one arrived with.
using State = std::tuple<int, int, int>;

struct Step {
    State state;
    size_t parent;
};

const std::string HEADINGS = "NESW";
const int DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1};

std::map<State, std::string> signs;

// Prints the route to steps[index]. Returns how many crossings it has.
int print(const std::vector<Step>& steps, size_t index) {
    const int before = index == 0 ? 0 : print(steps, steps[index].parent);
    const State& state = steps[index].state;
    std::cout << (before % 10 == 0 ? "\n  (" : " (") << std::get<0>(state) << ',' << std::get<1>(state) << ')';
    return before + 1;
}

// Breadth first: the steps are also the queue.
void solve(State start, int goal_row, int goal_column) {
    std::vector<Step> steps = {{start, 0}};
    std::set<State> seen;
    for (size_t index = 0; index < steps.size(); index++) {
        const State here = steps[index].state;
        if (index > 0 && std::get<0>(here) == goal_row && std::get<1>(here) == goal_column) {
            print(steps, index);
            return;
        }
        const std::string turns = index == 0 ? "F" : signs[here];
        for (char turn : turns) {
            const int heading = (std::get<2>(here) + (turn == 'F' ? 0 : turn == 'R' ? 1 : 3)) % 4;
            const int row = std::get<0>(here) + DOWN[heading], column = std::get<1>(here) + ACROSS[heading];
            const State next(row, column, heading);
            if (seen.insert(next).second) steps.push_back({next, index});
        }
    }
    std::cout << "\n  No Solution Possible";
}

int main() {
    for (std::string name; std::cin >> name && name != "END";) {
        int start_row, start_column, goal_row, goal_column;
        char heading;
        std::cin >> start_row >> start_column >> heading >> goal_row >> goal_column;
        signs.clear();
        for (int row, column; std::cin >> row && row != 0 && std::cin >> column;) {
            for (std::string sign; std::cin >> sign && sign != "*";) {
                signs[State(row, column, HEADINGS.find(sign[0]))] = sign.substr(1);
            }
        }
        std::cout << name;
        solve(State(start_row, start_column, HEADINGS.find(heading)), goal_row, goal_column);
        std::cout << '\n';
    }
}
