#include "authoring/plugins/actions.hpp"

#include "world/api/actions.hpp"
#include "world/loading/edit_commands.hpp"

#include <tenon/text.hpp>

namespace tenon {

Result<> run_action(Workspace& workspace, std::span<const Entity> entities, std::string_view type,
                    std::string_view action) {
    workspace.selection().about_to_change.notify();  // Commit any text being typed first.
    const auto run_on = [&](const Entity& entity) -> Result<> {
        if (!entity) {
            return {};  // The action destroyed it while running on an earlier entity.
        }
        return run_action(entity, concat(type, '.', action)).and_then([&](bool returned) {
            return returned ? Result<>{} : plugin_code_failed(action);
        });
    };
    CodeRerun rerun;
    for (const Entity& entity : entities) {
        rerun.commands.push_back(edit_command::run_action(entity, concat(type, '.', action)));
    }
    return workspace.edit(std::string{action}, [&](Edit& edit) {
        return edit.run_code([&] { return for_all(entities, run_on); }, rerun);
    });
}

std::unexpected<Diagnostic> plugin_code_failed(std::string_view what) {
    return std::unexpected{
        Diagnostic{.severity = Severity::warning,
                   .message = concat(quote(what), " did not finish, so no scene keeps any of its changes")}};
}

}  // namespace tenon
