// Exit status 42 if standard input keeps to the statement, to the byte, and 43 if not.
#include <cstdlib>
#include <iostream>
#include <regex>
#include <set>
#include <sstream>
#include <string>

int line_number = 0;

void require(bool holds, const char* what) {
    if (holds) return;
    std::cerr << "line " << line_number << ": expected " << what << '\n';
    std::exit(43);
}

std::string next_line() {
    line_number++;
    std::string line;
    require(std::getline(std::cin, line) && !std::cin.eof(), "a line with its line end");
    require(line.size() < 100, "a shorter line");
    return line;
}

bool has_no_repeat(const std::string& letters) {
    return std::set<char>(letters.begin(), letters.end()).size() == letters.size();
}

void check_signs(const std::string& signs) {
    std::istringstream words(signs);
    std::string headings;
    for (std::string sign; words >> sign && sign != "*";) {
        require(has_no_repeat(sign), "each turn once in a sign");
        headings += sign[0];
    }
    require(has_no_repeat(headings), "one sign for each heading");
}

int main() {
    const std::regex name("[A-Za-z0-9]{1,20}");
    const std::regex ends("[1-9] [1-9] [NESW] [1-9] [1-9]");
    const std::regex crossing("[1-9] [1-9]( [NESW][LFR]{1,3}){1,4} \\*");
    for (std::string line = next_line(); line != "END"; line = next_line()) {
        require(std::regex_match(line, name), "a name of 1 to 20 letters and digits");
        require(std::regex_match(next_line(), ends), "a start, a heading and a goal");
        std::set<std::string> listed;
        for (line = next_line(); line != "0"; line = next_line()) {
            require(std::regex_match(line, crossing), "a crossing with its signs, or 0");
            require(listed.insert(line.substr(0, 3)).second, "each crossing once");
            check_signs(line.substr(3));
        }
    }
    require(line_number > 1, "a maze");
    require(std::cin.peek() == EOF, "nothing after END");
    return 42;
}
