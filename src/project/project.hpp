// A project: a folder, and what its tenon.json says.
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
    /// The project that a file or folder lies in. An empty path means the working folder.
    [[nodiscard]] static Result<Project> find(const std::filesystem::path& path);

    /// As find(), but a file that lies in no project gets a stand-in.
    [[nodiscard]] static Result<Project> find_or_stand_in(const std::filesystem::path& path);

    /// Lets a lone scene play: a project with every shipped package, no code of its own and no file.
    [[nodiscard]] static Project stand_in(const std::filesystem::path& folder);

    [[nodiscard]] bool is_stand_in() const { return is_stand_in_; }

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] std::filesystem::path file() const { return root_ / project_file_name; }
    [[nodiscard]] std::filesystem::path plugins_folder() const { return root_ / "plugins"; }

    /// For builds, caches and view state. make_local_folder() makes it, and has git ignore it.
    [[nodiscard]] std::filesystem::path local_folder() const { return root_ / ".tenon"; }
    [[nodiscard]] Result<> make_local_folder() const;

    /// The folder's name, unless the file gives one.
    [[nodiscard]] std::string name() const;

    /// What its save data is filed under: its `store_name`, or else its `id`, or else its name. A project of
    /// Tenon 0.1 has no id, and gets its old name as its `store_name` when it is renamed.
    [[nodiscard]] std::string store_name() const;
    [[nodiscard]] bool store_goes_by_name() const { return !content_["id"] && !content_["store_name"]; }

    /// Empty if the file names none.
    [[nodiscard]] AssetRef start_scene() const;
    [[nodiscard]] std::vector<PackageRef> packages() const;

    /// All that the file holds.
    [[nodiscard]] const Value& content() const { return content_; }

    /// An object, or absent.
    [[nodiscard]] const Value& settings() const { return content_["settings"]; }

    /// `problem` with this file, and the line of that key in it.
    [[nodiscard]] Diagnostic located(Diagnostic problem, const FieldPath& key) const;

    /// Takes up what the file holds now. After an error this is unchanged.
    [[nodiscard]] Result<> read_again();

    // Each changes one key of the file as it is on disk now, and keeps the others, known or not.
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

/// The nearest folder at or above `path` that holds a tenon.json.
[[nodiscard]] std::optional<std::filesystem::path> find_project_root(const std::filesystem::path& path);

}  // namespace tenon
