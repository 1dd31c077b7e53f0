// The kinds of project that a user can start from. templates/games/templates.json lists them.
#pragma once

#include <tenon/diagnostic.hpp>

#include <map>
#include <vector>

namespace tenon {

struct ProjectTemplate {
    std::string name;  ///< For the command line.
    std::string title;
    std::string description;

    /// A folder of the engine, whose files go into a folder of the project.
    struct Source {
        std::filesystem::path from;
        std::filesystem::path to;
    };
    std::vector<Source> sources;  ///< A later source replaces the files of an earlier one.
};

/// Maps paths within a project to file contents.
using ProjectFiles = std::map<std::filesystem::path, std::string>;

/// The first is the default.
[[nodiscard]] Result<std::vector<ProjectTemplate>> project_templates();

/// An empty name stands for the default template.
[[nodiscard]] Result<ProjectFiles> read_project_template(std::string_view name);

}  // namespace tenon
