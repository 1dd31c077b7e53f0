#include "editor/window/commands/recent_scenes.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {
namespace {

constexpr std::string_view recent_scenes_key = "window.recent_scenes";
constexpr int most_kept = 20;

}  // namespace

RecentScenes::RecentScenes(EditorContext& context)
    : context_(&context), changes_(context.workspace().changed.connect([this] { follow_open_scenes(); })) {
    const Value stored = context.view_state().get(recent_scenes_key);
    for (const Value& path : stored.items()) {
        recent_.append(to_qt(path.text()));
    }
    follow_open_scenes();
}

QStringList RecentScenes::closed() const {
    QStringList paths = recent_;
    paths.removeIf([this](const QString& path) {
        return open_.contains(path) ||
               context_->workspace().assets().index().at_path(path.toStdString()) == nullptr;
    });
    return paths;
}

void RecentScenes::follow_open_scenes() {
    Workspace& workspace = context_->workspace();
    QStringList open;
    for (const auto& scene : workspace.stages().scene_stage().scenes()) {
        if (!scene->file().empty()) {
            open.append(to_qt(scene->file().lexically_relative(workspace.project().root()).native()));
        }
    }
    if (std::exchange(open_, open) == open) {
        return;
    }
    recent_ = open + recent_;
    recent_.removeDuplicates();
    recent_ = recent_.mid(0, most_kept);
    std::vector<Value> paths;
    for (const QString& path : recent_) {
        paths.push_back(Value::string(path.toStdString()));
    }
    context_->view_state().set(recent_scenes_key, Value::array(paths));
}

}  // namespace tenon::editor
