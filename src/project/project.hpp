// A project: a folder and the contents of its tenon.json.
#pragma once

#include "document/json/value.hpp"
#include "document/shape.hpp"
#include "project/package_list.hpp"

#include <tenon/asset.hpp>
#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

inline constexpr std::string_view project_file_name = "tenon.json";

class Project {
public:
    /// Returns the project that contains a file or folder. An empty path means the working folder.
    [[nodiscard]] static Result<Project> find(const std::filesystem::path& path);

    /// Like find(), but returns a stand-in project for a file that is not in any project.
    [[nodiscard]] static Result<Project> find_or_stand_in(const std::filesystem::path& path);

    /// Returns a substitute project for playing a scene that is not in a project. It has all shipped
    /// packages, no code of its own and no tenon.json.
    [[nodiscard]] static Project stand_in(const std::filesystem::path& folder);

    [[nodiscard]] bool is_stand_in() const { return is_stand_in_; }

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] std::filesystem::path file() const { return root_ / project_file_name; }
    [[nodiscard]] std::filesystem::path plugins_folder() const { return root_ / "plugins"; }

    /// The folder for builds, caches and view state. make_local_folder() creates it and makes git ignore it.
    [[nodiscard]] std::filesystem::path local_folder() const { return root_ / ".tenon"; }
    [[nodiscard]] Result<> make_local_folder() const;

    /// Returns the name in tenon.json, or the folder's name if there is none.
    [[nodiscard]] std::string name() const;

    /// Returns the name that identifies the project's save data: `store_name`, or else `id`, or else the
    /// project's name. Renaming a project that has neither saves its old name as `store_name`.
    [[nodiscard]] std::string store_name() const;
    [[nodiscard]] bool store_goes_by_name() const { return !content_["id"] && !content_["store_name"]; }

    /// Returns an empty reference if tenon.json has no start scene.
    [[nodiscard]] AssetRef start_scene() const;
    [[nodiscard]] std::vector<PackageRef> packages() const;

    /// Returns the whole contents of tenon.json.
    [[nodiscard]] const Value& content() const { return content_; }

    /// Returns an object, or an absent value.
    [[nodiscard]] const Value& settings() const { return content_["settings"]; }

    /// Returns `problem` with its location set to the line of `key` in tenon.json.
    [[nodiscard]] Diagnostic located(Diagnostic problem, const FieldPath& key) const;

    /// Reloads tenon.json. After an error, the project is unchanged.
    [[nodiscard]] Result<> read_again();

    // Each of these functions changes one key in the current file on disk. All other keys are kept, including
    // unknown ones.
    [[nodiscard]] Result<> save_name(std::string_view name);
    [[nodiscard]] Result<> save_packages(const std::vector<PackageRef>& packages);
    [[nodiscard]] Result<> save_settings(const Value& settings);
    [[nodiscard]] Result<> save_start_scene(const AssetRef& scene);

private:
    Project() = default;

    static Result<Project> read(const std::filesystem::path& root);
    Result<> save_member(std::string_view key, const Value& value);

    std::filesystem::path root_;
    Value content_;
    bool is_stand_in_ = false;
};

/// Returns the nearest folder at or above `path` that contains a tenon.json.
[[nodiscard]] std::optional<std::filesystem::path> find_project_root(const std::filesystem::path& path);

}  // namespace tenon
