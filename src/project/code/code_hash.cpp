#include "project/code/code_hash.hpp"

#include "base/file.hpp"
#include "base/hash.hpp"
#include "project/code/build_folder.hpp"

#include <format>

namespace tenon {

std::string hash_project_code(const Project& project, const Registry& registry) {
    std::uint64_t hash = 0;
    for (const ScriptFile& script : registry.scripts()) {
        hash = hash_pair(hash, hash_bytes(script.text));
    }
    for (const std::filesystem::path& file : plugin_files(project, PackageGraph::of(project).sources, {})) {
        hash = hash_pair(hash, hash_bytes(is_build_input(file) ? read_file(file).value_or("") : ""));
    }
    return std::format("{:016x}", hash);
}

}  // namespace tenon
