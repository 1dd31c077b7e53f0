#include "editor/scene_view/drags/tool_input.hpp"

#include "editor/context/tool_keys.hpp"

#include <tenon/model.hpp>

#include <QKeyEvent>

namespace tenon::editor {
namespace {

class ToolDrag final : public Drag {
public:
    ToolDrag(SceneState& state, const Pointer& pointer)
        : state_(&state), tool_(&state.context().active_tool()), last_(pointer) {
        tool_->press(pointer.for_tools(state));
    }

    ~ToolDrag() override {
        if (!has_ended_) {
            tool_->interrupt();
        }
    }

    void follow(const Pointer& pointer) override {
        last_ = pointer;
        tool_->drag(pointer.for_tools(*state_));
    }

    void finish() override {
        has_ended_ = true;
        tool_->release(last_.for_tools(*state_));
    }

    void cancel() override {
        has_ended_ = true;
        tool_->cancel();
    }

    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    [[nodiscard]] bool is_for_tool() const override { return true; }

private:
    SceneState* state_;
    ActiveTool* tool_;
    Pointer last_;
    bool has_ended_ = false;
};

bool look_alike(const LooseMesh& one, const LooseMesh& other) {
    const auto vertices = [](const LooseMesh& mesh) -> const std::vector<Vertex>& {
        return mesh.model->parts.front().mesh->vertices;
    };
    const bool have_one_model =
        one.model == other.model || (one.model && other.model && one.model->parts.size() == 1 &&
                                     other.model->parts.size() == 1 && vertices(one) == vertices(other));
    return have_one_model && one.mesh == other.mesh && one.matrix == other.matrix && one.color == other.color;
}

}  // namespace

std::unique_ptr<Drag> ToolInput::begin_drag(const Pointer& pointer) const {
    return std::make_unique<ToolDrag>(*state_, pointer);
}

std::optional<std::size_t> ToolInput::key_index(const QKeyEvent& stroke) const {
    for (const auto& [index, key] : std::views::enumerate(keys_of_tool(*tool_->get()))) {
        if (state_->context().actions().bindings().matches(key, stroke)) {
            return index;
        }
    }
    return std::nullopt;
}

bool ToolInput::takes(const QKeyEvent& stroke) const {
    return tool_->get() != nullptr && (stroke.key() == Qt::Key_Escape || key_index(stroke));
}

void ToolInput::press_key(const QKeyEvent& stroke) const {
    if (const std::optional<std::size_t> index = key_index(stroke)) {
        tool_->run_key(*index);
    } else if (!tool_->cancel()) {
        tool_->deactivate();
    }
    state_->context().request_refresh();
}

bool ToolInput::update_drawing(bool is_shown) {
    const ToolDrawing before = std::exchange(drawing_, is_shown ? tool_->drawing() : ToolDrawing{});
    return !std::ranges::equal(before.previews, drawing_.previews, look_alike);
}

}  // namespace tenon::editor
