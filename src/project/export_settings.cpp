#include "project/export_settings.hpp"

#include "assets/image.hpp"
#include "base/os/machine.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Image centered_in_square(const Image& image) {
    const int side = std::max(image.width, image.height);
    Image square{side, side, {0, 0, 0, 0}};
    for (int y = 0; y < image.height; ++y) {
        std::copy_n(&image.at(0, y), image.width,
                    &square.at((side - image.width) / 2, y + ((side - image.height) / 2)));
    }
    return square;
}

}  // namespace

Value map_icon(const Value& project_content,
               const std::function<std::optional<AssetRef>(const AssetRef&)>& replace) {
    const Value& icon = field_at(project_content, icon_field);
    const Value mapped = map_assets(icon, replace);
    return mapped != icon ? with_field(project_content, icon_field, mapped, Shape::file) : project_content;
}

Result<> check_game_version(std::string_view version) {
    const auto is_allowed = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view{".-+_"}.contains(letter);
    };
    if (version.empty() || version.size() > 64 || !std::ranges::all_of(version, is_allowed)) {
        return fail(
            R"(the version should be a text such as "1.2.0", of up to 64 letters, digits and . - + _)");
    }
    return {};
}

ExportSettings read_export_settings(const Project& project, Log& log) {
    constexpr std::array<std::string_view, 3> known{"icon", "include", "version"};
    ExportSettings settings;
    for (const Member& member : project.settings()["export"].members()) {
        const std::string key{member.name()};
        const auto report = [&](Diagnostic problem) {
            log.report(project.located(std::move(problem), {"settings", "export", key}));
        };
        if (key == "version") {
            const std::string_view version = member.value.is_string() ? member.value.text() : "";
            if (const Result<> valid = check_game_version(version)) {
                settings.version = version;
            } else {
                report(valid.error());
            }
        } else if (key == "icon") {
            if (const std::optional<AssetRef> icon = decode_asset(member.value)) {
                settings.icon = *icon;
            } else {
                report({.message = concat("icon is ", to_json_line(member.value),
                                          R"(, but should name an image, as in {"$asset": "icon.png"})")});
            }
        } else if (!std::ranges::contains(known, key)) {
            report({.severity = Severity::warning,
                    .message = concat("there is no export setting ", quote(key), did_you_mean(key, known))});
        }
    }
    return settings;
}

Result<Image> read_game_icon(const ExportSettings& settings, const AssetLibrary& assets) {
    const Result<std::filesystem::path> file =
        settings.icon ? assets.locate(settings.icon)
                      : os::engine_folder() / "share/tenon/templates/default_icon.png";
    return file.and_then([](const std::filesystem::path& path) { return read_image(path); })
        .transform([](Image image) { return centered_in_square(shrunk_to(std::move(image), 256)); })
        .transform_error([](Diagnostic problem) {
            problem.message = "cannot read the game's icon: " + problem.message;
            return problem;
        });
}

std::string program_name(const Project& project) {
    std::string name;
    for (const char letter : lower_case(project.name())) {
        const bool is_plain =
            std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter < 0 || letter == '_';
        if (is_plain || (!name.empty() && name.back() != '-')) {
            name += is_plain ? letter : '-';
        }
    }
    name.erase(name.find_last_not_of('-') + 1);
    constexpr std::array<std::string_view, 6> taken{"", "bin", "game", "lib", "licenses", "share"};
    return std::ranges::contains(taken, name) ? "play" : name;
}

}  // namespace tenon
