#include "project/scripts.hpp"

#include "assets/asset_index.hpp"
#include "base/file.hpp"

#include <tenon/text.hpp>

namespace tenon {

bool has_test_name(const std::filesystem::path& file) {
    return file.stem().native().ends_with(".test");
}

bool is_test_file(const std::filesystem::path& file) {
    return has_test_name(file) && (file.extension() == ".cpp" || category_of(file) == AssetCategory::script);
}

Result<ScriptFile> read_script(const std::filesystem::path& file, std::string path) {
    return read_file(file).and_then([&](std::string text) -> Result<ScriptFile> {
        if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
            return fail("the script is saved as UTF-16; save it as UTF-8", file, 1);
        }
        if (constexpr std::string_view mark = "\xef\xbb\xbf"; text.starts_with(mark)) {
            text.erase(0, mark.size());
        }
        return ScriptFile{.path = std::move(path), .text = std::move(text)};
    });
}

std::vector<ScriptFile> read_scripts(const Project& project, std::string_view extension, Log& log) {
    std::vector<ScriptFile> files;
    if (project.is_stand_in()) {  // The folder of a stand-in project may contain unrelated files.
        return files;
    }
    const AssetIndex index{project.root()};
    for (const std::string& path : std::views::keys(index.entries())) {
        if (lower_case(path).ends_with(extension) && !has_test_name(path)) {
            if (Result<ScriptFile> file = read_script(project.root() / path, path); log.succeeded(file)) {
                files.push_back(*std::move(file));
            }
        }
    }
    return files;
}

}  // namespace tenon
