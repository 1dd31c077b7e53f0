#include "assets/import/model_sources.hpp"

#include <tenon/text.hpp>

#include <charconv>
#include <fstream>

namespace tenon {

namespace fs = std::filesystem;

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::string digits{text.substr(index + 1, 2)};
        unsigned char byte = 0;
        const bool is_escape =
            text[index] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[index];
        index += is_escape ? 2 : 0;
    }
    return decoded;
}

Result<> check_model_source(const fs::path& file) {
    const std::optional<FileStamp> stamp = stamp_of(file);
    if (stamp && stamp->size > max_file_size) {
        return fail("the file is over the size limit of 1 GiB; split the model into several", file);
    }
    std::error_code error;
    if (stamp && !fs::is_regular_file(file, error)) {  // Reading a pipe or a device might never end.
        return fail("this is not a regular file, so a model cannot use it", file);
    }
    std::string head(64, ' ');
    std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head));
    return check_fetched(head, file);
}

std::unexpected<Diagnostic> damaged_model(std::string_view cause, const fs::path& file) {
    return fail(concat("cannot load the model (", cause, "); restore it, or export it again"), file);
}

std::string ModelSources::name_of(const fs::path& named) const {
    return (file.parent_path() / named)
        .lexically_normal()
        .lexically_proximate(file.parent_path())
        .generic_string();
}

fs::path ModelSources::locate(const fs::path& named) const {
    const auto found = relocations.find(name_of(named));
    return found != relocations.end() ? found->second : full_path(file.parent_path() / named);
}

fs::path ModelSources::use(const fs::path& named) {
    fs::path found = locate(named);
    if (stamps.try_emplace(found, stamp_of(found)).first->second && found != file) {
        outside.emplace(name_of(named), found);
    }
    return found;
}

// glTF refers to textures by URI. Other formats often use a path on the artist's Windows machine.
fs::path ModelSources::use_texture(std::string spelling) {
    std::ranges::replace(spelling, '\\', '/');
    const fs::path folder = file.parent_path();
    const fs::path decoded = folder / percent_decoded(spelling);
    const std::array candidates{locate(decoded), folder / spelling, folder / decoded.filename(),
                                folder / "textures" / decoded.filename(),
                                folder / "Textures" / decoded.filename()};
    const auto* const found = std::ranges::find_if(candidates, [this](const fs::path& candidate) {
        if (stamp_of(candidate)) {
            return true;
        }
        stamps.try_emplace(candidate);  // If this file appears later, the import is out of date.
        return false;
    });
    return outside[name_of(decoded)] = full_path(found != candidates.end() ? *found : decoded);
}

}  // namespace tenon
