#include "project/package_list.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns nullopt if the value is not an object of type names.
std::optional<TypeRenames> decode_renames(const Value& value) {
    TypeRenames renames;
    for (const Member& member : value.members()) {
        renames.emplace(member.name(), member.value.text());
    }
    const bool valid = (!value || value.is_object()) && std::ranges::all_of(renames, [](const auto& each) {
                           return is_identifier(each.second);
                       });
    return valid ? std::optional{std::move(renames)} : std::nullopt;
}

}  // namespace

Result<std::vector<PackageRef>> read_package_list(const Value& list, const fs::path& file) {
    if (list && !list.is_array()) {
        return fail(R"('packages' must be a list, such as [{"id": "tenon.jolt"}, {"path": "../shapes"}])",
                    file, line_of(file, {"packages"}));
    }
    std::vector<PackageRef> packages;
    for (const Value& entry : list.items()) {
        if (entry["id"].text().empty() == entry["path"].text().empty()) {
            return fail(R"(a package must have either an id or a path, such as {"id": "tenon.jolt"})", file,
                        line_of(file, {"packages", concat(packages.size()), entry["id"] ? "id" : "path"}));
        }
        std::optional<TypeRenames> rename = decode_renames(entry["rename"]);
        if (!rename) {
            return fail(
                R"('rename' must give each type a name of letters, digits and _, such as {"Sprite": "EffectSprite"})",
                file, line_of(file, {"packages", concat(packages.size()), "rename"}));
        }
        packages.push_back({.id = std::string{entry["id"].text()},
                            .path = std::string{entry["path"].text()},
                            .rename = *std::move(rename)});
    }
    return packages;
}

Value encode(const PackageRef& package) {
    Value rename;
    for (const auto& [from, to] : package.rename) {
        rename = with_member(rename, from, Value::string(to));
    }
    return make_object(
        {{package.id.empty() ? "path" : "id", Value::string(package.id.empty() ? package.path : package.id)},
         {"rename", rename}});
}

}  // namespace tenon
