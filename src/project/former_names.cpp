#include "project/former_names.hpp"

#include "document/json/json.hpp"
#include "project/repository.hpp"

namespace tenon {

std::vector<std::string> former_names(const Project& project) {
    std::vector<std::string> names;
    if (const Value& listed = project.content()["former_names"]) {
        std::ranges::transform(listed.items(), std::back_inserter(names),
                               [](const Value& name) { return std::string{name.text()}; });
        return names;
    }
    const Result<Repository> repository = Repository::around(project.file());
    for (const FileVersion& version :
         repository ? repository->versions_of(project.file()) : std::vector<FileVersion>{}) {
        const Value content = parse_json(repository->content(version.commit, version.file).value_or(""))
                                  .value_or(ParsedJson{})
                                  .value;
        const std::string name = content["name"] ? std::string{content["name"].text()}
                                                 : version.file.parent_path().filename().string();
        if (name != project.name() && !std::ranges::contains(names, name)) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace tenon
