#include "project/templates/project_templates.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<> add_template_source(ProjectFiles& files, const ProjectTemplate::Source& source) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry{source.from, error}, end; entry != end;
         entry.increment(error)) {
        if (entry->is_regular_file(error)) {
            Result<std::string> content = read_file(entry->path());
            if (!content) {
                return std::unexpected{content.error()};
            }
            files[source.to / entry->path().lexically_relative(source.from)] = *std::move(content);
        }
    }
    return error
               ? fail("a part of the project template is missing; build or install Tenon again", source.from)
               : Result<>{};
}

}  // namespace

Result<std::vector<ProjectTemplate>> project_templates() {
    const fs::path folder = os::engine_folder() / "share/tenon/templates/games";
    return read_tenon_file(folder / "templates.json").transform([&](const ParsedJson& list) {
        std::vector<ProjectTemplate> templates;
        for (const Value& entry : list.value["templates"].items()) {
            ProjectTemplate& each =
                templates.emplace_back(std::string{entry["name"].text()}, std::string{entry["title"].text()},
                                       std::string{entry["description"].text()});
            for (const Value& source : entry["sources"].items()) {
                each.sources.push_back({.from = folder / source["from"].text(), .to = source["to"].text()});
            }
        }
        return templates;
    });
}

Result<ProjectFiles> read_project_template(std::string_view name) {
    return project_templates().and_then([name](
                                            const std::vector<ProjectTemplate>& all) -> Result<ProjectFiles> {
        const auto chosen = name.empty() ? all.begin() : std::ranges::find(all, name, &ProjectTemplate::name);
        if (chosen == all.end()) {
            const std::vector names{std::from_range, std::views::transform(all, &ProjectTemplate::name)};
            return fail(
                concat("there is no template ", quote(name), "; the templates are ", join_text(names, ", ")));
        }
        ProjectFiles files;
        for (const ProjectTemplate::Source& source : chosen->sources) {
            if (Result<> added = add_template_source(files, source); !added) {
                return std::unexpected{added.error()};
            }
        }
        return files;
    });
}

}  // namespace tenon
