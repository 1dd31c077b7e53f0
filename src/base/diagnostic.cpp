#include <tenon/diagnostic.hpp>
#include <tenon/text.hpp>

namespace tenon {

const char* to_string(Severity severity) {
    switch (severity) {
    case Severity::info:
        return "info";
    case Severity::warning:
        return "warning";
    case Severity::error:
        break;
    }
    return "error";
}

std::string display_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path relative = path.lexically_relative(std::filesystem::current_path(error));
    return relative.empty() || *relative.begin() == ".." ? path.string() : relative.string();
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string place;
    if (!diagnostic.file.empty()) {
        place = concat(display_path(diagnostic.file), diagnostic.line > 0 ? concat(':', diagnostic.line) : "",
                       ": ");
    }
    return concat(place, to_string(diagnostic.severity), ": ", diagnostic.message);
}

std::unexpected<Diagnostic> fail(std::string message, std::filesystem::path file, int line) {
    return std::unexpected{Diagnostic{.message = std::move(message), .file = std::move(file), .line = line}};
}

}  // namespace tenon
