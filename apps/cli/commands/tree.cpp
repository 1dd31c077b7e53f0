#include "assets/asset_library.hpp"
#include "base/text/single_line.hpp"
#include "cli/commands.hpp"
#include "document/json/json.hpp"
#include "document/listing.hpp"
#include "project/project.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

std::string line_for(const ResolvedEntity& entity, int depth) {
    constexpr int deepest_indent = 40;
    std::string line(2 * static_cast<std::size_t>(std::min(depth, deepest_indent)), ' ');
    line += depth > deepest_indent ? concat('+', depth, ' ') : "";
    line +=
        concat(entity.name().empty() ? "(unnamed)" : single_line(entity.name()), "  ", to_string(entity.id));

    std::vector<std::string> types;
    for (const char* role : {"kind", "components"}) {
        for (const Member& type : entity.fields[role].members()) {
            types.emplace_back(type.name());
        }
    }
    line += types.empty() ? "" : concat("  [", join_text(types, ", "), ']');
    if (const Value& prefab = entity.fields["prefab"]) {
        line += concat(entity.placeholder ? "  (placeholder for " : "  (", prefab["$asset"].text(), ')');
    }
    return line + (entity.active() ? "\n" : "  (inactive)\n");
}

class Tree final : public Command {
public:
    Tree() : Command("tree", "List the entities of a scene or prefab, with prefabs expanded") {}

    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "A .scene or .prefab file");
        arguments.flag("--json", json_, "Print every field, as JSON");
    }

    ExitCode run(Log& log) override {
        const std::filesystem::path file = full_path(file_);
        AssetLibrary assets{find_project_root(file).value_or(file.parent_path())};
        const Result<ResolvedScene> scene = ResolvedScene::read(file, assets);
        if (!log.succeeded(scene)) {
            return ExitCode::errors;
        }
        for (const Diagnostic& problem : check_scene_and_prefabs(*scene)) {
            log.report(problem);
        }
        if (json_) {
            std::cout << to_json(list_scene(*scene));
        } else {
            scene->walk(std::nullopt, [](const ResolvedEntity& entity, int depth) {
                std::cout << line_for(entity, depth);
            });
        }
        return ExitCode::fine;
    }

private:
    std::string file_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> tree_command() {
    return std::make_unique<Tree>();
}

}  // namespace tenon::cli
