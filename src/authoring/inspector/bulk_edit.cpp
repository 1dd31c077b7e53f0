#include "authoring/inspector/bulk_edit.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/assets/asset_values.hpp"
#include "authoring/hud/hud_anchor.hpp"
#include "authoring/inspector/components/fitted_collider.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/inspector/number_input.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/value_fit.hpp"
#include "document/stored_fields.hpp"

#include <tenon/components/collider.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns a label such as "Set Position". For an item of a list or vector, it uses the container's name.
std::string step_label(std::string_view verb, const FieldPath& path) {
    const auto named = std::ranges::find_last_if(path, [](const std::string& key) {
        return key.find_first_not_of("0123456789") != std::string::npos;
    });
    return concat(verb, ' ', named.empty() ? "Transform" : spelled_out(named.front()));
}

Value parsed(const std::string& text, Shape shape) {
    const Result<ParsedJson> json = parse_json(text, {}, shape);
    return json ? json->value : Value{};
}

/// Applies former names, because the code may have changed since the text was copied.
Value copied_fields(const std::string& text, const Schema& schema) {
    return adopt_former_names(parsed(text, Shape::entity), schema);
}

bool has_type(const Entity& entity, std::string_view type) {
    return HierarchyNode{entity}.component(type).has_value();
}

class AssetFields final : public FieldSource {
public:
    explicit AssetFields(Workspace& workspace) : workspace_(&workspace) {}

    [[nodiscard]] Value fields() const override { return asset_fields(*workspace_); }
    [[nodiscard]] FieldType type_at(const FieldPath& path) const override {
        return shown_type(*workspace_, path);
    }
    [[nodiscard]] Values values_at(const FieldPath& path) const override {
        return asset_values_at(*workspace_, path);
    }
    [[nodiscard]] Result<> set(std::string label, const FieldPath& path, const Values& values) override {
        return set_asset_values(*workspace_, std::move(label), path, values);
    }

private:
    Workspace* workspace_;
};

/// Returns null if the path is in the entities.
std::shared_ptr<FieldSource> source_of(Workspace& workspace, const FieldPath& path,
                                       const std::shared_ptr<FieldSource>& panel) {
    return !panel && is_asset_path(path) ? std::make_shared<AssetFields>(workspace) : panel;
}

/// `values` holds each subject's value before the change.
Result<> change_source(FieldSource& source, const FieldPath& path, FieldSource::Values values,
                       const ValueChange& change) {
    for (Value& value : std::views::values(values)) {
        const Result<Value> changed = change(value);
        if (!changed) {
            return std::unexpected{changed.error()};
        }
        value = *changed;
    }
    return source.set(step_label("Set", path), path, values);
}

}  // namespace

Value BulkEdit::shown_fields(const FieldPath& path) const {
    const auto source = source_of(*workspace_, path, panel_);
    return source ? source->fields() : workspace_->fields_of(last());
}

void BulkEdit::for_each(std::string label, const Command& command) {
    // The workspace logs any error.
    std::ignore = workspace_->edit(std::move(label), [&](Edit& edit) {
        return for_all(entities_, [&](const Entity& entity) { return command(edit, entity); });
    });
}

void BulkEdit::set(const FieldPath& path, const Value& value) {
    if (const auto source = source_of(*workspace_, path, panel_)) {
        FieldSource::Values values = source->values_at(path);
        std::ranges::fill(std::views::values(values), value);
        workspace_->log().succeeded(source->set(step_label(value ? "Set" : "Reset", path), path, values));
        return;
    }
    for_each(step_label("Set", path), [&](Edit& edit, const Entity& entity) {
        return compensate_for_anchor(*workspace_, edit, entity, path, value)
            .and_then([&] { return fit_to_new_image(*workspace_, edit, entity, path, value); })
            .and_then([&] { return set_shown(edit, entity, path, value); });
    });
}

void BulkEdit::change(const FieldPath& path, const ValueChange& change) {
    if (const auto source = source_of(*workspace_, path, panel_)) {
        workspace_->log().succeeded(change_source(*source, path, source->values_at(path), change));
        return;
    }
    for_each(step_label("Set", path), [&](Edit& edit, const Entity& entity) {
        return change(field_at(workspace_->fields_of(entity), path)).and_then([&](const Value& value) {
            return set_shown(edit, entity, path, value);
        });
    });
}

void BulkEdit::enter_number(const FieldPath& path, std::string_view text) {
    if (const FieldType field = type_of(path); field.value != nullptr) {
        change(path, [&](const Value& current) { return typed_number(text, current, field); });
    }
}

void BulkEdit::reset(const FieldPath& path) {
    const FieldType field = type_of(path);
    if (source_of(*workspace_, path, panel_)) {
        set(path, field.is_item ? field.initial : Value{});
        return;
    }
    for_each(step_label("Reset", path), [&](Edit& edit, const Entity& entity) {
        return set_shown(edit, entity, path, field.is_item ? field.initial : Value{});
    });
}

Result<> BulkEdit::drop(Edit& edit, const Entity& entity, const FieldPath& path) const {
    if (path.size() == 2 && path[0] == "components") {  // The whole component is malformed.
        const std::size_t index = component_index(given_fields(*workspace_, entity), path[1]);
        return edit.remove_component(entity, path[1])
            .and_then([&] { return edit.add_component(entity, path[1], Value::object()); })
            .and_then([&] { return edit.move_component(entity, path[1], index); });
    }
    const FieldType field = type_of(path);
    return edit.set(entity, path, field.is_item ? field.initial : Value{});
}

void BulkEdit::drop_kept(const FieldPath& path) {
    for_each(step_label("Drop", path), [&](Edit& edit, const Entity& entity) -> Result<> {
        const Value before = given_fields(*workspace_, entity);
        if (!std::ranges::contains(kept_values(before, workspace_->schema()), path, &KeptValue::path)) {
            return {};
        }
        return drop(edit, entity, path).and_then([&]() -> Result<> {
            if (given_fields(*workspace_, entity) == before) {
                return fail(concat(quote(path.back()), " comes from a prefab; drop it there"));
            }
            return {};
        });
    });
}

FieldType BulkEdit::type_of(const FieldPath& path) const {
    const auto of_attribute = [this](const FieldPath& attribute) {
        return panel_ ? panel_->type_at(attribute) : shown_type(*workspace_, attribute);
    };
    if (path.size() <= attribute_path_length) {
        return of_attribute(path);
    }
    return field_type_by(path, shown_fields(path), of_attribute);
}

std::vector<Value> BulkEdit::values_at(const FieldPath& path) const {
    if (const auto source = source_of(*workspace_, path, panel_)) {
        return {std::from_range, std::views::values(source->values_at(path))};
    }
    return {std::from_range, std::views::transform(entities_, [&](const Entity& entity) -> Value {
                return field_at(workspace_->fields_of(entity), path);
            })};
}

void BulkEdit::rewrite(std::string_view verb, const FieldPath& path, const ValueChange& change) {
    if (source_of(*workspace_, path, panel_)) {
        this->change(path, change);
        return;
    }
    const ValueSchema* type = type_of(path).declared();
    for_each(step_label(verb, path), [&](Edit& edit, const Entity& entity) {
        const Value given = field_at(given_fields(*workspace_, entity), path);
        const Value present =
            type != nullptr && fits(given, *type) ? given : field_at(workspace_->fields_of(entity), path);
        return change(present).and_then([&](const Value& value) {
            return value.same_as(present) ? Result<>{} : set_shown(edit, entity, path, value);
        });
    });
}

void BulkEdit::change_list(std::string_view verb, const FieldPath& list,
                           const std::function<void(std::vector<Value>&)>& change) {
    rewrite(verb, list, [&](const Value& present) {
        std::vector<Value> items{std::from_range, present.items()};
        change(items);
        return Value::array(items);
    });
}

void BulkEdit::add_item(const FieldPath& list) {
    if (const ValueSchema* item = type_of(child_path(list, "0")).declared()) {
        change_list("Add to", list,
                    [&](std::vector<Value>& items) { items.push_back(minimal_value(*item)); });
    }
}

void BulkEdit::remove_item(const FieldPath& list, std::size_t index) {
    change_list("Remove from", list, [&](std::vector<Value>& items) {
        if (index < items.size()) {
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        }
    });
}

void BulkEdit::move_item(const FieldPath& list, std::size_t from, std::size_t to) {
    change_list("Reorder", list, [&](std::vector<Value>& items) {
        if (std::max(from, to) < items.size()) {
            Value moved = items[from];
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(from));
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
        }
    });
}

void BulkEdit::add_component(std::string_view type) {
    for_each(concat("Add ", spelled_out(type)), [&](Edit& edit, const Entity& entity) {
        if (has_type(entity, type)) {
            return Result<>{};
        }
        return type == type_name<Collider> ? add_fitted_collider(*workspace_, edit, entity)
                                           : edit.add_component(entity, type, Value::object());
    });
}

void BulkEdit::remove_component(std::string_view type) {
    for_each(concat("Remove ", spelled_out(type)),
             [&](Edit& edit, const Entity& entity) { return edit.remove_component(entity, type); });
}

void BulkEdit::move_component(std::string_view type, std::string_view other) {
    for_each(concat("Move ", spelled_out(type)), [&](Edit& edit, const Entity& entity) {
        return edit.move_component(entity, type, component_index(given_fields(*workspace_, entity), other));
    });
}

std::vector<std::string> BulkEdit::attributes_of(const FieldPath& block) const {
    if (block.empty()) {
        return {transform_fields.begin(), transform_fields.end()};
    }
    std::vector<std::string> names;
    if (const TypeSchema* type = workspace_->schema().find(block.back())) {
        for (const AttributeSchema& attribute : type->value->attributes) {
            names.push_back(attribute.name);
        }
    }
    return names;
}

void BulkEdit::reset_block(const FieldPath& block) {
    const std::vector<std::string> names = attributes_of(block);
    for_each(step_label("Reset", block), [&](Edit& edit, const Entity& entity) {
        return for_all(
            names, [&](const std::string& name) { return edit.set(entity, child_path(block, name), {}); });
    });
}

std::string BulkEdit::copy_block(const FieldPath& block) const {
    const Entity entity = last();
    if (!block.empty()) {
        return to_json(with_field({}, block, field_at(given_fields(*workspace_, entity), block)));
    }
    const Value fields = workspace_->fields_of(entity);
    Value transform;
    for (const std::string_view name : transform_fields) {
        transform = with_member(transform, name, fields[name]);
    }
    return to_json(transform);
}

bool BulkEdit::can_paste_values(const FieldPath& block, const std::string& text) const {
    const Value copied = copied_fields(text, workspace_->schema());
    return block.empty() ? bool{copied["position"]} : is_struct(field_at(copied, block));
}

void BulkEdit::paste_values(const FieldPath& block, const std::string& text) {
    if (!can_paste_values(block, text)) {
        return;
    }
    const Value copied = copied_fields(text, workspace_->schema());
    const Value wanted = effective_fields(copied, workspace_->schema());
    std::vector<std::string> names = attributes_of(block);
    if (names.empty()) {  // The type is unknown, so use the copied attributes.
        for (const Member& member : field_at(copied, block).members()) {
            names.emplace_back(member.name());
        }
    }
    for_each(step_label("Paste", block), [&](Edit& edit, const Entity& entity) {
        const Value present = workspace_->fields_of(entity);
        return for_all(names, [&](const std::string& name) {
            // A value that is the default on both sides stays unset, so that it follows the default in the
            // code.
            const FieldPath path = child_path(block, name);
            const Value& value = field_at(wanted, path);
            const bool needless = !field_at(copied, path) && value == field_at(present, path);
            return needless ? Result<>{} : set_shown(edit, entity, path, value);
        });
    });
}

bool BulkEdit::can_paste_component(const std::string& text) const {
    const Value copied = copied_fields(text, workspace_->schema());
    const std::span<const Member> components = copied["components"].members();
    return components.size() == 1 && is_struct(components.front().value) &&
           std::ranges::any_of(
               entities_, [&](const Entity& entity) { return !has_type(entity, components.front().name()); });
}

void BulkEdit::paste_component(const std::string& text) {
    if (can_paste_component(text)) {
        const Member component = copied_fields(text, workspace_->schema())["components"].members().front();
        const std::string_view type = component.name();
        for_each(concat("Paste ", spelled_out(type)), [&](Edit& edit, const Entity& entity) {
            return has_type(entity, type) ? Result<>{} : edit.add_component(entity, type, component.value);
        });
    }
}

Value BulkEdit::pasted_value(const FieldPath& path, const std::string& text) const {
    const Value value = parsed(text, Shape::plain);
    const ValueSchema* type = type_of(path).declared();
    return type != nullptr && fits(value, *type) ? value : Value{};
}

ValueGesture::ValueGesture(Workspace& workspace, FieldPath path, const std::shared_ptr<FieldSource>& panel)
    : workspace_(&workspace), path_(std::move(path)), source_(source_of(workspace, path_, panel)) {
    if (source_) {  // Asset changes are permanent, even during play.
        source_starts_ = source_->values_at(path_);
        workspace.stage().begin_gesture(step_label("Set", path_));
        return;
    }
    for (const Entity& entity : workspace.inspected().entities()) {
        starts_.emplace_back(entity, field_at(workspace.fields_of(entity), path_));
    }
    workspace.begin_gesture(step_label("Set", path_));
}

ValueGesture::~ValueGesture() {
    workspace_->end_gesture();
}

void ValueGesture::change_from_start(const std::function<Value(const Value&)>& change) {
    if (source_) {
        workspace_->log().succeeded(change_source(*source_, path_, source_starts_, change));
        return;
    }
    // The workspace logs any error.
    std::ignore = workspace_->edit(step_label("Set", path_), [&](Edit& edit) {
        return for_all(starts_, [&](const std::pair<Entity, Value>& start) {
            return start.first ? set_shown(edit, start.first, path_, change(start.second)) : Result<>{};
        });
    });
}

void ValueGesture::cancel() {
    if (source_ && !is_asset_path(path_)) {  // No undo step holds a panel's own settings.
        change_from_start([](const Value& start) { return start; });
    }
    workspace_->cancel_gesture();
}

}  // namespace tenon
