#include "authoring/plugins/layout_recorder.hpp"

#include "document/schema/effective_value.hpp"
#include "world/types/registry.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

RowUse use_of_press(const LayoutRow& row, int index) {
    return {.kind = row.kind, .key = row.key, .value = Value::number(std::int64_t{index})};
}

std::string label_of_press(const LayoutRow& row, int index) {
    return row.buttons.empty() ? row.text
                               : concat(row.text, row.text.empty() ? "" : " ",
                                        row.buttons.at(static_cast<std::size_t>(index)).label);
}

LayoutRow& LayoutRecorder::add(LayoutRow::Kind kind, std::string_view text) {
    // A note's text may change with any value, so its key is its position among the notes.
    const bool by_text = kind != LayoutRow::Kind::note && kind != LayoutRow::Kind::warning;
    const auto earlier = std::ranges::count_if(
        rows_, [&](const LayoutRow& row) { return row.kind == kind && (!by_text || row.text == text); });
    return rows_.emplace_back(
        LayoutRow{.kind = kind,
                  .text = std::string{text},
                  .key = concat(by_text ? text : "", earlier > 0 ? concat(' ', earlier + 1) : "")});
}

bool LayoutRecorder::choice(std::string_view label, std::span<const Choice> choices, int& chosen) {
    LayoutRow& row = add(LayoutRow::Kind::choice, label);
    row.buttons.assign_range(choices);
    row.value = Value::number(std::int64_t{chosen});
    const std::uint64_t pressed = is_used(row) ? use_->value.as_uint64().value_or(0) : choices.size();
    chosen = pressed < choices.size() ? static_cast<int>(pressed) : chosen;
    return pressed < choices.size();
}

void LayoutRecorder::warn_of_unlisted(const void* address, std::string_view name) {
    warning(concat("on_inspect asks for ", address != nullptr ? "a member" : quote(name),
                   " that TENON_ATTRIBUTES does not list. For any other value, use field()."));
}

void LayoutRecorder::offer_choices(const std::vector<std::string>& choices) {
    if (!rows_.empty() &&
        (rows_.back().kind == LayoutRow::Kind::attribute || rows_.back().kind == LayoutRow::Kind::field)) {
        rows_.back().choices = choices;
    }
}

bool LayoutRecorder::add_field(std::string_view label, const ValueType& type, void* object,
                               const AttributeHints& hints) {
    LayoutRow& row = add(LayoutRow::Kind::field, label);
    const Value saved = ValueSaver::save(type, object);
    const ValueSchema& schema = registry_->schema_of(type, object);
    row.value = effective_value(saved, schema, saved);
    row.type = FieldType::of(schema, hints, row.value);
    if (ValueSaver::save(type, object) != saved) {
        load_value(saved, type, object, scene_);  // schema_of() has overwritten the object's containers.
    }
    if (is_used(row)) {
        load_value(with_field(row.value, use_->within, use_->value), type, object, scene_);
    }
    return is_used(row);
}

}  // namespace tenon
