std::string fault(std::istream&, const Lines& answer, const Lines& output) {
    for (size_t index = 0; index < answer.size(); index++) {
        if (index >= output.size() || output[index] != answer[index]) {
            return "maze " + std::to_string(index + 1) + ": expected " + answer[index];
        }
    }
    return output.size() > answer.size() ? "there is output after the last answer" : "";
}
