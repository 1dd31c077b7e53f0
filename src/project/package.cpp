#include "project/package.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/os/names.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Replaces each character that CMake does not allow in a target name.
std::string as_target_name(std::string name) {
    constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    std::ranges::replace_if(name, [&](char letter) { return !allowed.contains(letter); }, '_');
    return name;
}

/// Reads either one path or a list of paths.
Result<std::vector<std::string>> read_sources(const Value& manifest, const std::string& key,
                                              const fs::path& file) {
    const Value& given = manifest[key];
    std::vector<std::string> paths;
    for (const Value& path : given.is_array() || !given ? given.items() : std::span{&given, 1}) {
        if (path.text().empty()) {
            return fail(concat(quote(key), R"( must be a folder or a list of them, such as ["src"])"), file,
                        line_of(file, {key}));
        }
        paths.emplace_back(path.text());
    }
    return paths;
}

/// Adds the packages in the subfolders of `folder`, skipping any whose id is already in the list.
Result<> add_packages_in(const fs::path& folder, std::vector<Package>& packages) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
        if (!stamp_of(entry->path() / package_manifest_name)) {
            continue;
        }
        Result<Package> package = Package::read(entry->path());
        if (!package) {
            return std::unexpected{package.error()};
        }
        if (!std::ranges::contains(packages, package->id, &Package::id)) {
            packages.push_back(*std::move(package));
        }
    }
    return {};
}

}  // namespace

Result<Package> Package::read(const fs::path& folder) {
    const fs::path file = folder / package_manifest_name;
    const Result<ParsedJson> parsed = read_tenon_file(file);
    if (!parsed) {
        return std::unexpected{parsed.error()};
    }
    // Parse again with Shape::plain. In other files the id is a hex number, so an id like "cafe" would be
    // treated as one.
    const Value content =
        parse_json(read_file(file).value_or(""), file, Shape::plain).value_or(*parsed).value;
    static constexpr std::array<std::string_view, 6> keys{
        "id", "module", "runtime_sources", "editor_sources", "packages", "requires_cpu"};
    for (const Member& member : content.members()) {
        // Authors may add their own keys, but report likely typos, which would silently leave out sources.
        if (const std::string guess = member.name().starts_with("depend") ? "; list those under 'packages'"
                                                                          : did_you_mean(member.name(), keys);
            !guess.empty() && !std::ranges::contains(keys, member.name())) {
            return fail(concat("a package has no key ", quote(member.name()), guess), file,
                        line_of(file, {std::string{member.name()}}));
        }
    }
    Package package{
        .id = std::string{content["id"].text()},
        .module = content["module"] ? std::string{content["module"].text()}
                                    : as_target_name(std::string{content["id"].text()}),
        .manifest = file,
        .library = folder / os::library_file_name(content["module"].text()),
    };
    if (package.id.empty()) {
        return fail(R"(a package needs an id, such as "id": "studio.shapes")", file, line_of(file, {"id"}));
    }
    if (package.module.empty() || package.module != as_target_name(package.module) ||
        package.module == "plugins") {
        return fail(
            R"('module' names the package's CMake target: give letters, digits, _ and -, other than "plugins")",
            file, line_of(file, {"module"}));
    }
    const auto runtime = read_sources(content, "runtime_sources", file);
    const auto editor = read_sources(content, "editor_sources", file);
    const auto dependencies = read_package_list(content["packages"], file);
    if (!runtime || !editor || !dependencies) {
        return std::unexpected{!runtime ? runtime.error() : !editor ? editor.error() : dependencies.error()};
    }
    if (std::ranges::any_of(*dependencies, [](const PackageRef& each) { return !each.rename.empty(); })) {
        return fail("only a project's tenon.json can rename types; list the package there with its 'rename'",
                    file, line_of(file, {"packages"}));
    }
    package.runtime_sources = *runtime;
    package.editor_sources = *editor;
    package.dependencies = *dependencies;

    const Value& features = content["requires_cpu"];
    const auto is_known = [](const Value& feature) { return os::cpu_supports(feature.text()).has_value(); };
    if ((features && !features.is_array()) || !std::ranges::all_of(features.items(), is_known)) {
        return fail(R"('requires_cpu' must be a list of processor features, such as ["sse4.2", "avx2"])",
                    file, line_of(file, {"requires_cpu"}));
    }
    for (const Value& feature : features.items()) {
        package.required_cpu_features.emplace_back(feature.text());
    }
    return package;
}

Result<> Package::check_cpu() const {
    for (const std::string& feature : required_cpu_features) {
        if (!os::cpu_supports(feature).value_or(false)) {
            return fail(concat("the package ", quote(id), " needs a processor with ", feature,
                               ", which this one lacks; use another machine, or remove it from 'packages'"));
        }
    }
    return {};
}

Result<std::vector<Package>> shipped_packages() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): Tenon sets variables only as it starts
    const char* const extra = std::getenv("TENON_PACKAGE_PATH");
    std::vector<Package> packages;
    return add_packages_in(os::engine_folder() / shipped_packages_folder, packages)
        .and_then([&] {
            return extra != nullptr && *extra != 0 ? add_packages_in(full_path(extra), packages) : Result<>{};
        })
        .transform([&] {
            std::ranges::sort(packages, {}, &Package::id);
            return std::move(packages);
        });
}

std::string why_package_is_missing(std::string_view id) {
    return read_file(os::engine_folder() / shipped_packages_folder /
                     concat(as_target_name(std::string{id}), ".missing"))
        .value_or("");
}

bool is_build_input(const std::filesystem::path& file) {
    static constexpr std::array<std::string_view, 8> extensions{".c",   ".cc", ".cmake", ".cpp",
                                                                ".cxx", ".h",  ".hpp",   ".inl"};
    return file.filename() == "CMakeLists.txt" || file.filename() == package_manifest_name ||
           std::ranges::contains(extensions, file.extension().native());
}

Value to_package_list(std::span<const Package> packages) {
    std::vector<Value> entries;
    entries.reserve(packages.size());
    for (const Package& package : packages) {
        entries.push_back(encode(PackageRef{.id = package.id}));
    }
    return Value::array(entries);
}

Value list_of_shipped_packages() {
    return to_package_list(shipped_packages().value_or(std::vector<Package>{}));
}

}  // namespace tenon
