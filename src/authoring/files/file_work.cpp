#include "authoring/files/file_work.hpp"

#include "authoring/workspace.hpp"

namespace tenon {

void work_on_files(Workspace& workspace, std::string_view label,
                   const std::function<void(AssetLibrary&, Log&)>& work) {
    AssetLibrary assets{workspace.assets().root()};
    assets.use_types(workspace.assets().shared_types());
    Log log;
    std::vector<Diagnostic> messages;
    const Connection keeping =
        log.reported.connect([&](const Diagnostic& message) { messages.push_back(message); });
    workspace.long_work().run(label, [&] { work(assets, log); });
    for (const Diagnostic& message : messages) {
        workspace.log().report(message);
    }
}

}  // namespace tenon
