#include "support/scratch.hpp"

#include "base/file.hpp"
#include "base/id.hpp"

#include <fstream>

namespace tenon::testing {

namespace fs = std::filesystem;

Scratch::Scratch()
    : path_(full_path(fs::temp_directory_path() / ("tenon tést " + to_string(IdSource{}.next())))) {
    fs::create_directories(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view content) const {
    const fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    // Replace the file by renaming, so that its stamp changes even within one clock tick.
    const fs::path temporary = path_ / ".writing";
    std::ofstream{temporary, std::ios::binary} << content;
    fs::rename(temporary, file);
    return file;
}

std::string Scratch::read(std::string_view name) const {
    return must(read_file(path_ / name));
}

std::string RecordingLog::text() const {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines += to_string(diagnostic) + '\n';
    }
    return lines;
}

}  // namespace tenon::testing
