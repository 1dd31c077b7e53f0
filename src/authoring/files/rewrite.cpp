#include "authoring/files/rewrite.hpp"

#include "assets/asset_folders.hpp"
#include "document/codec.hpp"

#include <algorithm>

namespace tenon {

namespace fs = std::filesystem;

std::vector<fs::path> tenon_files_in(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator next{path, fs::directory_options::skip_permission_denied, error};
         next != fs::recursive_directory_iterator{}; next.increment(error)) {
        if (next->path().filename().string().starts_with('.') ||
            (next->is_directory(error) && is_generated_folder(*next))) {
            next.disable_recursion_pending();
        } else if (is_tenon_file(next->path()) && next->is_regular_file(error)) {
            files.push_back(next->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<std::string> reformat(const fs::path& file, Log& log) {
    const Result<std::string> text = read_file(file);
    const Result<ParsedJson> json =
        text.and_then([&](const std::string& content) { return parse_tenon_file(content, file); });
    if (!log.succeeded(json)) {
        return std::nullopt;
    }
    if (is_document(category_of(file)) || !is_tenon_file(file)) {
        const Result<Document> document = Document::from_json(*json, file);
        const std::vector<Diagnostic> problems =
            document ? check_ids(*document) : std::vector{document.error()};
        std::ranges::for_each(problems, [&](const Diagnostic& problem) { log.report(problem); });
        if (!problems.empty()) {
            return std::nullopt;
        }
    }
    std::string formatted = to_json(json->value, json->comments);
    return formatted != *text ? std::optional{std::move(formatted)} : std::nullopt;
}

}  // namespace tenon
