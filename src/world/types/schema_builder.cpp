#include "world/types/schema_builder.hpp"

#include "base/class_hierarchy.hpp"
#include "document/json/json.hpp"
#include "document/schema/whole_fit.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/detail/value_access.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <map>
#include <memory_resource>
#include <stdexcept>

namespace tenon {
namespace {

class SchemaBuilder {
public:
    explicit SchemaBuilder(Schema& schema) : schema_(&schema) {}

    /// `object` must be a temporary, because its containers are overwritten to get a sample element.
    const ValueSchema& build(const ValueType& type, void* object) {
        if (const auto known = collections_.find(&type); known != collections_.end()) {
            return *known->second;
        }
        const bool is_asset = type.kind == ValueKind::asset;
        const std::string_view name =
            schema_->name_in_project(type.target, is_asset ? type.category.name() : type.name);
        ValueSchema& value = schema_->add_value();
        value = {.kind = type.kind,
                 .bytes = type.bytes,
                 .is_signed = type.is_signed,
                 .category = is_asset ? AssetCategory{type.category.origin(), name} : type.category,
                 .name = std::string{is_asset ? type.name : name},
                 .length = type.length,
                 .role = type.role,
                 .calls = type.role == ValueType::Role::call ? schema_->calls() : nullptr,
                 .initial = ValueSaver::save(type, object)};
        switch (type.kind) {
        case ValueKind::enumeration:
            value.enumerators = type.enumerators();
            break;
        case ValueKind::structure:
            add_struct(value, type, object);
            break;
        case ValueKind::list:
            add_list(value, type, object);
            break;
        case ValueKind::map:
            add_map(value, type, object);
            break;
        case ValueKind::optional:
            value.element = &build(type.element(), type.emplace(object, 0));
            break;
        case ValueKind::variant:
            add_alternatives(value, type, object);
            break;
        case ValueKind::integer_vector:
            value.element = &build_scalar(type.element());
            break;
        case ValueKind::flags:
            add_flags(value, type);
            break;
        default:
            break;
        }
        if (value.element != nullptr && type.category != AssetCategory::any) {
            ValueSchema& narrowed = schema_->add_value();
            narrowed = *value.element;
            narrowed.category = type.category;
            value.element = &narrowed;
        }
        return value;
    }

    template <class Serialize>
    void add_attributes(ValueSchema& owner, const TypeHints& hints, Serialize serialize) {
        Lister lister{*this, owner};
        serialize(lister);
        for (const TypeHints::Attribute& described : hints.attributes) {
            const auto index = static_cast<std::size_t>(
                described.address != nullptr
                    ? std::ranges::find(lister.addresses, described.address) - lister.addresses.begin()
                    : std::ranges::find(owner.attributes, described.name, &AttributeSchema::name) -
                          owner.attributes.begin());
            if (index == owner.attributes.size()) {
                throw std::logic_error{
                    concat(owner.name,
                           "::describe names a member that is not an attribute; add it to TENON_ATTRIBUTES")};
            }
            owner.attributes[index].hints = described.hints;
        }
    }

private:
    struct Lister final : Archive {
        Lister(SchemaBuilder& parent, ValueSchema& structure) : builder(&parent), owner(&structure) {}

        [[nodiscard]] bool loading() const override { return false; }

        void visit(std::string_view name, const ValueType& type, void* object) override {
            if (name.empty() || name.starts_with('$') || owner->attribute(name) != nullptr) {
                throw std::logic_error{
                    concat(owner->name, " cannot have the attribute ", quote(name),
                           ": each attribute needs a unique name that does not begin with $")};
            }
            const ValueSchema& value = builder->build(type, object);
            owner->attributes.push_back({.name = std::string{name}, .type = &value});
            addresses.push_back(object);
        }

        SchemaBuilder* builder;
        ValueSchema* owner;
        std::vector<const void*> addresses;
    };

    void add_struct(ValueSchema& value, const ValueType& type, void* object) {
        TypeHints hints;
        type.describe(object, hints);
        value.display_name = hints.display_name;
        value.former_names = hints.former_names;
        add_attributes(value, hints, [&](Archive& archive) { type.serialize(object, archive); });
    }

    void add_list(ValueSchema& value, const ValueType& type, void* list) {
        collections_.emplace(&type, &value);  // A struct can contain itself only through a list or a map.
        type.reset(list, 1);
        value.initial = type.length > 0 ? ValueSaver::save(type, list) : Value::array({});
        detail::visit_elements(type, list, [&](std::size_t index, void* element) {
            value.element = index == 0 ? &build(type.element(), element) : value.element;
        });
    }

    void add_map(ValueSchema& value, const ValueType& type, void* map) {
        collections_.emplace(&type, &value);
        value.initial = Value::object();
        value.key = &build_scalar(type.key());
        detail::rebuild_with(
            type, map, [&](void* fresh) { value.element = &build(type.element(), type.insert(fresh, {})); });
    }

    void add_alternatives(ValueSchema& value, const ValueType& type, void* variant) {
        for (std::size_t index = 0; index < type.alternatives.size(); ++index) {
            const ValueSchema& alternative = build(type.alternatives[index](), type.emplace(variant, index));
            if (std::ranges::contains(value.alternatives, alternative.name, &ValueSchema::name)) {
                throw std::logic_error{concat("a variant has two alternatives named ",
                                              quote(alternative.name),
                                              "; rename one, because files tell them apart by name")};
            }
            value.alternatives.push_back(&alternative);
        }
    }

    void add_flags(ValueSchema& value, const ValueType& type) {
        value.element = &build_scalar(type.element());
        for (const Enumerator& flag : value.element->enumerators) {
            if (flag.value < 0 || flag.value > 63) {
                throw std::logic_error{
                    concat(value.element->name, "::", flag.name, " is ", flag.value,
                           ", but the enumerators of a flag set must be from 0 to 63; number "
                           "them 0, 1, 2, and not as masks")};
            }
        }
    }

    /// Builds the schema of a string, an integer or an enum when no object of that type is available.
    const ValueSchema& build_scalar(const ValueType& type) {
        std::string text;
        std::uint64_t zero = 0;
        return type.kind == ValueKind::string ? build(type, &text) : build(type, &zero);
    }

    Schema* schema_;
    std::map<const ValueType*, const ValueSchema*> collections_;
};

std::string default_display_name(const PluginType& type, const TypeHints& hints) {
    std::string_view name = hints.system.name.empty() ? type.name : hints.system.name;
    for (const std::string_view suffix : {"EntityPlugin", "Plugin", "Entity"}) {
        if (type.is_kind && name.size() > suffix.size() && name.ends_with(suffix)) {
            name.remove_suffix(suffix.size());
            break;
        }
    }
    return spelled_out(name);
}

/// Makes a substitute key. A base class is known only by its type_info, which does not give its TypeKey.
TypeKey key_of_type_info(const std::type_info& type) {
    return detail::key_of(concat("typeid ", type.name()));
}

std::vector<std::string> list_bases(const PluginType& type, const Schema& schema) {
    std::vector<std::string> names;
    if (type.cpp_type != nullptr) {
        for (const std::type_info* base : public_bases(*type.cpp_type)) {
            names.emplace_back(schema.name_in_project(key_of_type_info(*base), unqualified_name(*base)));
        }
    }
    return names;
}

std::vector<ActionSchema> list_actions(const PluginType& type, const TypeHints& hints) {
    std::vector<ActionSchema> actions;
    for (const TypeHints::Action& action : hints.actions) {
        if (action.name.empty() || std::ranges::contains(actions, action.name, &ActionSchema::name)) {
            throw std::logic_error{concat(type.name, " cannot have the action ", quote(action.name),
                                          ": each action needs a unique name")};
        }
        actions.push_back({.name = action.name, .tooltip = action.tooltip});
    }
    return actions;
}

std::vector<PresetSchema> list_presets(const ValueSchema& type, const TypeHints& hints) {
    std::vector<PresetSchema> presets;
    for (const TypeHints::Preset& preset : hints.presets) {
        const Result<ParsedJson> json = parse_json(preset.values, {});
        if (!json || !fits_whole(json->value, type)) {
            throw std::logic_error{concat(
                "the preset ", quote(preset.name), " of ", type.name,
                " is invalid: ", json ? "its values do not fit the attributes" : json.error().message)};
        }
        presets.push_back({.name = preset.name, .icon = preset.icon, .values = json->value});
    }
    return presets;
}

}  // namespace

void rename_in_schema(const PluginType& type, Schema& schema) {
    schema.rename(type.key, type.name);
    if (type.cpp_type != nullptr) {
        schema.rename(key_of_type_info(*type.cpp_type), type.name);
    }
}

TypeSchema describe_type(const PluginType& type, Schema& schema, TypeHints& hints) {
    std::pmr::monotonic_buffer_resource memory;
    const auto destroy = [](Plugin* plugin) { std::destroy_at(plugin); };
    std::unique_ptr<Plugin, decltype(destroy)> prototype{
        type.construct(memory.allocate(type.size, type.alignment), type.context.get())};

    ValueSaver defaults;
    type.serialize(*prototype, defaults);
    type.describe(*prototype, hints);
    ValueSchema& value = schema.add_value();
    value = {.kind = ValueKind::structure, .name = std::string{type.name}, .initial = defaults.finish()};
    SchemaBuilder{schema}.add_attributes(value, hints,
                                         [&](Archive& archive) { type.serialize(*prototype, archive); });

    value.has_enabled_flag = value.attribute(enabled_key) == nullptr;
    ValueSaver state;
    if (type.saves == nullptr) {
        type.serialize_state(*prototype, state);
    }
    prototype.reset();  // The destructor may fail too, and then the type must be left out.

    return {.name = hints.system.name.empty() ? value.name : hints.system.name,
            .is_kind = type.is_kind,
            .runs_in_edit_mode = hints.runs_in_edit_mode,
            .not_saved = hints.not_saved,
            .state_in_timeline = hints.state_in_timeline,
            .bakes = hints.bakes,
            .display_name =
                hints.display_name.empty() ? default_display_name(type, hints) : hints.display_name,
            .icon = hints.icon,
            .shelf = hints.shelf,
            .menu_path = std::string{type.menu_path},
            .source_file = std::string{type.source_file},
            .source_line = type.source_line,
            .former_names = hints.former_names,
            .base_names = list_bases(type, schema),
            .value = &value,
            .actions = list_actions(type, hints),
            .presets = list_presets(value, hints),
            .initial_state = type.saves == nullptr ? state.finish() : Value{}};
}

const ValueSchema& add_to_schema(const ValueType& type, void* object, Schema& schema) {
    return SchemaBuilder{schema}.build(type, object);
}

}  // namespace tenon
