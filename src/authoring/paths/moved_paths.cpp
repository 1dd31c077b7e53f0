#include "authoring/paths/moved_paths.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns the module name for `require`. It uses dots as separators, unless the path contains other dots or
/// the old name was a full path.
std::string module_name(std::string path, std::string_view spelled_before) {
    if (spelled_before.ends_with(".lua") || std::ranges::count(path, '.') != 1 || !path.ends_with(".lua")) {
        return path;
    }
    path.resize(path.rfind('.'));
    std::ranges::replace(path, '/', '.');
    return path;
}

/// Returns the literal's new text, or the reason that it cannot be updated.
Result<std::string> moved_literal(const PathInCode& path, const std::string& new_path,
                                  const AssetIndex& before) {
    if (path.is_piece()) {
        return fail(concat("this code builds a path from ", quote(path.path()),
                           "; change it if it should find what was moved, such as ", quote(new_path)));
    }
    std::string text =
        path.form == PathInCode::Form::module ? module_name(new_path, path.literal.text) : new_path;
    const auto by_hand = [&](std::string_view reason) {
        return fail(concat("change ", quote(path.literal.text), " to ", quote(text), " by hand: ", reason));
    };
    if (!lies_within(path.file, before.root())) {
        return by_hand("the package is outside the project");
    }
    if (path.literal.length == 0 || path.literal.is_joined) {
        return by_hand("it is put together from several pieces");
    }
    if (text.find_first_of("\"'\\]\n") != std::string::npos) {
        return by_hand("the new path has characters that need escaping");
    }
    return text;
}

}  // namespace

fs::path AssetMove::applied_to(const fs::path& file) const {
    return file == from ? to : lies_within(file, from) ? to / file.lexically_relative(from) : file;
}

std::optional<std::string> AssetMove::new_path(const AssetIndex& before, const AssetEntry* asset) const {
    if (asset == nullptr || !lies_within(before.root() / asset->path, from)) {
        return std::nullopt;
    }
    return applied_to(before.root() / asset->path).lexically_relative(before.root()).generic_string();
}

Value with_attribute_paths_moved(const Value& fields, const AssetIndex& before, const AssetMove& move) {
    return map_attribute_texts(fields, {}, [&](std::string_view text, const Place& /*place*/) {
        return move.new_path(before, asset_at(before, text));
    });
}

std::optional<std::string> with_code_paths_moved(const fs::path& file, const AssetIndex& before,
                                                 const AssetMove& move, std::vector<Diagnostic>& left) {
    const std::string source = read_file(file).value_or("");
    std::string updated;
    std::size_t copied = 0;
    for (const PathInCode& path : paths_in_code(file, source, before)) {
        std::optional<std::string> new_path;
        for (const AssetEntry* asset : path.assets(before)) {
            const std::optional<std::string> moved = move.new_path(before, asset);
            new_path = new_path ? new_path : moved;
        }
        if (!new_path) {
            continue;
        }
        if (const Result<std::string> text = moved_literal(path, *new_path, before)) {
            updated += concat(source.substr(copied, path.literal.offset - copied), *text);
            copied = path.literal.offset + path.literal.length;
        } else {
            left.push_back({.severity = Severity::warning,
                            .message = text.error().message,
                            .file = move.applied_to(file),
                            .line = path.literal.line});
        }
    }
    return copied > 0 ? std::optional{updated + source.substr(copied)} : std::nullopt;
}

Value with_included_paths_moved(const Value& content, const Project& project, const AssetIndex& before,
                                const AssetMove& move) {
    const std::vector<IncludedPath> included = always_included(project, before);
    const auto moves = [&](const AssetEntry* asset) { return move.new_path(before, asset).has_value(); };
    std::vector<Value> entries;
    bool changed = false;
    for (const IncludedPath& entry : included) {
        if (std::ranges::none_of(entry.assets, moves)) {
            entries.push_back(entry.written);
            continue;
        }
        // The file or folder that it names, spelled as on the disk.
        fs::path named = before.root();
        const fs::path written = AssetIndex::folded(entry.written.text());
        const auto depth =
            std::ranges::count_if(written, [](const fs::path& name) { return name != "." && name != ""; });
        for (const fs::path& name : fs::path{entry.assets.front()->path} | std::views::take(depth)) {
            named /= name;
        }
        const auto add = [&](const fs::path& path) {
            entries.push_back(Value::string(path.lexically_relative(before.root()).generic_string()));
            changed = true;
        };
        if (lies_within(named, move.from)) {
            add(move.applied_to(named));
            continue;
        }
        if (lies_within(move.to, named) || !std::ranges::all_of(entry.assets, moves)) {
            entries.push_back(entry.written);
        }
        if (!lies_within(move.to, named)) {
            add(move.to);
        }
    }
    return changed ? with_field(content, FieldPath{"settings", "export", "include"}, Value::array(entries),
                                Shape::file)
                   : content;
}

}  // namespace tenon
