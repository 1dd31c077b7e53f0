#include "editor/inspector/form.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

constexpr std::string_view folds_key = "inspector.folded";

std::string fold_name(const FieldPath& path) {
    return path.empty() ? "transform" : join_text(path, ".");
}

}  // namespace

Form::Form(EditorContext& context, std::shared_ptr<FieldSource> panel)
    : context_(&context), panel_(std::move(panel)), registry_(workspace().code().reloader().registry()),
      instances_(workspace()) {
    connections_ = {
        context.finish_typing.connect([this] { gesture_.reset(); }),
        workspace().world_replaced.connect([this] { gesture_.reset(); }),
    };
}

bool Form::is_in_layout(const FieldPath& path) const {
    return panel_ || is_layout_path(path);
}

FieldType Form::type_of(const FieldPath& path) const {
    return field_type_by(path, inspection_.fields(), [this](const FieldPath& attribute) {
        if (is_in_layout(attribute)) {
            return layout_types_.at(attribute);
        }
        return is_asset_path(attribute) ? asset_field_type(workspace(), *registry_, attribute)
                                        : field_type(schema(), attribute);
    });
}

void Form::refresh() {
    if (outdated()) {
        registry_ = workspace().code().reloader().registry();
        inspection_.clear();
        layout_types_.clear();
    }
    panel_ ? inspection_.show(panel_->fields()) : inspection_.update(workspace());
}

BulkEdit Form::edit() const {
    context_->request_refresh();  // If the edit is rejected, the refresh restores the old value.
    return BulkEdit{workspace(), panel_};
}

BulkEdit Form::command() const {
    context_->finish_typing.notify();
    return edit();
}

void Form::begin_gesture(const FieldPath& path) {
    context_->finish_typing.notify();
    gesture_.emplace(workspace(), path, panel_);
}

void Form::end_gesture(bool accepted) {
    if (gesture_ && !accepted) {
        gesture_->cancel();
    }
    gesture_.reset();
}

bool Form::folded(const FieldPath& path) const {
    return context_->view_state().get(folds_key)[fold_name(path)].as_bool() == true;
}

void Form::toggle_fold(const FieldPath& path) const {
    ViewState& state = context_->view_state();
    state.set(folds_key, with_member(state.get(folds_key), fold_name(path),
                                     folded(path) ? Value{} : Value::boolean(true)));
    context_->request_refresh();
}

QString control_name(const FieldPath& path, std::string_view part) {
    return to_qt(concat(fold_name(path), part.empty() ? "" : ":", part));
}

}  // namespace tenon::editor
