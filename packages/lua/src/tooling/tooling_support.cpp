// Makes the files in .tenon/lua/, which a project's .luarc.json gives to lua-language-server.
#include "tooling/type_definitions.hpp"
#include "tools/language_support.hpp"

#include <tenon/text.hpp>

#include <fstream>
#include <set>
#include <sstream>

namespace tenon::lua {
namespace {

constexpr std::string_view meta_line = "---@meta\n";
constexpr std::string_view generated_notice = "-- Tenon generates this file, and overwrites any change.\n";

/// Joins the files, so that a project never keeps one that another version of Tenon had.
std::string api_definitions(const std::filesystem::path& folder) {
    std::string joined;
    for (const std::filesystem::path& path :
         std::set<std::filesystem::path>{std::from_range, std::filesystem::directory_iterator{folder}}) {
        std::ostringstream text;
        if (!(text << std::ifstream{path}.rdbuf())) {
            throw std::runtime_error{concat("cannot read ", path.native())};
        }
        joined += text.view().substr(text.view().starts_with(meta_line) ? meta_line.size() : 0);
    }
    return joined;
}

std::vector<ScriptFile> make_definitions(std::span<const TypeInfo> types,
                                         const std::filesystem::path& package_folder) {
    return {{.path = "lua/api.lua",
             .text = concat(meta_line, generated_notice, api_definitions(package_folder / "definitions"))},
            {.path = "lua/types.lua", .text = concat(meta_line, generated_notice, type_definitions(types))}};
}

}  // namespace

const ScriptToolingSupport tooling_support{.package = "tenon.lua", .make_definitions = &make_definitions};

}  // namespace tenon::lua
