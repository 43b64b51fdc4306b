// Called as: validate INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. Exit status 42 accepts, and 43 rejects.
// The layout counts, but CRLF and empty lines at the very end do not.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Lines = std::vector<std::string>;

// What is wrong with the output, or nothing.
std::string fault(std::istream& input, const Lines& answer, const Lines& output);

Lines lines_of(std::istream& stream) {
    Lines lines;
    for (std::string line; std::getline(stream, line);) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        lines.push_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

int main(int count, char** arguments) {
    if (count < 4) return 1;
    std::ifstream input(arguments[1]), answer(arguments[2]);
    if (!input || !answer) return 1;
    const std::string found = fault(input, lines_of(answer), lines_of(std::cin));
    if (found.empty()) return 42;
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << found << '\n';
    return 43;
}
