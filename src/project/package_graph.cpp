#include "project/package_graph.hpp"

#include "base/file.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

class PackageWalk {
public:
    explicit PackageWalk(const Project& project) : project_(&project) {}

    PackageGraph run() && {
        if (Result<std::vector<Package>> shipped = shipped_packages()) {
            shipped_ = *std::move(shipped);
        } else {
            graph_.shipped_problems.push_back(shipped.error());
        }
        visit_list(project_->packages(), project_->is_stand_in() ? fs::path{} : project_->file());
        for (const PackageRef& entry : project_->packages()) {
            if (Package* package = find_visited(entry)) {
                package->rename.insert_range(entry.rename);
            }
        }
        return std::move(graph_);
    }

private:
    /// Finds the package for an entry in the project's own list. Returns null if the package was left out.
    Package* find_visited(const PackageRef& entry) {
        if (entry.path.empty()) {
            const auto found = std::ranges::find(graph_.shipped, entry.id, &Package::id);
            return found != graph_.shipped.end() ? &*found : nullptr;
        }
        std::error_code ignored;
        const auto found = std::ranges::find(
            graph_.sources, fs::canonical(project_->root() / entry.path, ignored), &Package::folder);
        return found != graph_.sources.end() ? &*found : nullptr;
    }

    /// Returns the module names of the source packages in `list`.
    std::vector<std::string> visit_list(const std::vector<PackageRef>& list, const fs::path& file) {
        std::vector<std::string> modules;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const bool by_path = !list[index].path.empty();
            Result<> visited = by_path ? visit_source(file.parent_path() / list[index].path, modules)
                                       : visit_shipped(list[index].id);
            if (visited) {
                continue;
            }
            if (visited.error().file.empty() && !file.empty()) {
                visited.error().file = file;
                visited.error().line = line_of(file, {"packages", concat(index), by_path ? "path" : "id"});
            }
            (by_path ? graph_.source_problems : graph_.shipped_problems).push_back(visited.error());
        }
        return modules;
    }

    Result<> visit_shipped(const std::string& id) {
        const auto package = std::ranges::find(shipped_, id, &Package::id);
        if (package == shipped_.end()) {
            if (const std::string why = why_package_is_missing(id); !why.empty()) {
                return fail(
                    concat("this Tenon was built without the package ", quote(id), ", because ", why));
            }
            const std::vector<std::string_view> ids{std::from_range,
                                                    std::views::transform(shipped_, &Package::id)};
            const std::string guess = did_you_mean(id, ids);
            return fail(concat("no package ", quote(id), " ships with this Tenon",
                               guess.empty() ? R"(; remove it from 'packages', or give its folder as "path")"
                                             : guess));
        }
        return package->check_cpu().transform([&] {
            if (!std::ranges::contains(graph_.shipped, id, &Package::id)) {
                graph_.shipped.push_back(*package);
            }
        });
    }

    Result<> visit_source(const fs::path& path, std::vector<std::string>& modules) {
        std::error_code error;
        const fs::path folder = fs::canonical(path, error);
        if (error || !fs::is_directory(folder, error)) {
            return fail(concat("there is no package folder ", full_path(path).native(),
                               "; fix the path, or remove it from 'packages'"));
        }
        if (const auto start = std::ranges::find(way_, folder, &Package::folder); start != way_.end()) {
            std::string chain;
            std::for_each(start, way_.end(),
                          [&](const Package& link) { chain += concat(link.id, " needs "); });
            return fail(concat("the packages depend on each other in a loop: ", chain, start->id));
        }
        if (!std::ranges::contains(graph_.folders, folder)) {
            graph_.folders.push_back(folder);
            if (Result<> added = add_source(folder); !added) {
                return added;
            }
        }
        if (const auto done = std::ranges::find(graph_.sources, folder, &Package::folder);
            done != graph_.sources.end()) {
            modules.push_back(done->module);
        }
        return {};
    }

    Result<> add_source(const fs::path& folder) {
        if (!stamp_of(folder / package_manifest_name)) {
            return fail(
                concat(folder.native(), " is not a package, because it has no ", package_manifest_name));
        }
        if (lies_within(folder, project_->plugins_folder())) {
            return fail("a package cannot be inside plugins/, where it would be compiled twice; move it out");
        }
        return Package::read(folder).and_then([&](const Package& package) {
            way_.push_back(package);
            const SourcePackage source{package, visit_list(package.dependencies, package.manifest)};
            way_.pop_back();
            return check(source).and_then([&] { return package.check_cpu(); }).transform([&] {
                graph_.sources.push_back(source);
            });
        });
    }

    [[nodiscard]] Result<> check(const Package& package) const {
        const auto refuse = [&](const char* key, std::string message) {
            return fail(std::move(message), package.manifest, line_of(package.manifest, {key}));
        };
        for (const Package& other : graph_.sources) {
            if (other.id == package.id || other.module == package.module) {
                const char* key = other.id == package.id ? "id" : "module";
                return refuse(key, concat("the package in ", other.folder().native(), " has the same ", key,
                                          "; change one of the two"));
            }
        }
        for (const auto& [key, paths] : {std::pair{"runtime_sources", &package.runtime_sources},
                                         {"editor_sources", &package.editor_sources}}) {
            for (const std::string& path : *paths) {
                if (!stamp_of(package.folder() / path)) {
                    return refuse(
                        key, concat(quote(key), " names ", quote(path), ", which the package does not have"));
                }
                if (!lies_within((package.folder() / path / "").lexically_normal(), package.folder())) {
                    return refuse(
                        key, concat(quote(key), " names ", quote(path), ", which is outside the package"));
                }
            }
        }
        return {};
    }

    const Project* project_;
    std::vector<Package> shipped_;
    std::vector<Package> way_;
    PackageGraph graph_;
};

}  // namespace

PackageGraph PackageGraph::of(const Project& project) {
    return PackageWalk{project}.run();
}

}  // namespace tenon
