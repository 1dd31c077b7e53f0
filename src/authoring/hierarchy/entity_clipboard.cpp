#include "authoring/hierarchy/entity_clipboard.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

std::optional<std::string> EntityClipboard::copy() {
    cancel_cut();
    std::optional<std::string> text;
    const std::vector<Entity> tops = workspace_->selection().topmost();
    std::ignore = workspace_->edit("Copy", [&](Edit& edit) {
        return edit.copy(tops).transform([&](std::string copied) { text = std::move(copied); });
    });
    return text;
}

std::optional<std::string> EntityClipboard::cut() {
    const std::vector<Entity> tops = workspace_->selection().topmost();
    if (!workspace_->log().succeeded(can_move(*workspace_, tops, {}))) {
        return std::nullopt;
    }
    std::optional<std::string> text = copy();
    if (text) {
        cut_.set(tops);
        cut_text_ = *text;
        world_ending_ = workspace_->world_replaced.connect([this] { cancel_cut(); });
    }
    return text;
}

std::vector<Entity> EntityClipboard::moved_by(std::string_view text) const {
    return text == cut_text_ ? cut_.entities() : std::vector<Entity>{};
}

void EntityClipboard::paste(std::string text, const Location& location) {
    if (const std::vector<Entity> waiting = moved_by(text); !waiting.empty()) {
        if (move_entities(*workspace_, waiting, location)) {
            cancel_cut();
        }
        return;
    }
    cancel_cut();
    std::ignore =
        workspace_->edit("Paste", [&](Edit& edit) { return edit.paste(std::move(text), location); });
}

bool EntityClipboard::is_cut(Entity entity) const {
    const auto is_marked = [this](const Entity& each) { return cut_.contains(each); };
    return !cut_.keys().empty() && any_self_or_ancestor(entity, is_marked);
}

void EntityClipboard::cancel_cut() {
    cut_.clear();
    cut_text_.clear();
}

}  // namespace tenon
