#include "world/types/schema_builder.hpp"

#include "base/class_hierarchy.hpp"
#include "base/text.hpp"
#include "world/types/value_archive.hpp"

#include <algorithm>
#include <map>
#include <memory_resource>
#include <stdexcept>

namespace tenon {
namespace {

class SchemaBuilder {
public:
    explicit SchemaBuilder(Schema& schema) : schema_(&schema) {}

    /// `object` is a throw-away: its lists are overwritten to get at an element.
    const ValueSchema& build(const ValueType& type, void* object) {
        if (const auto known = lists_.find(&type); known != lists_.end()) {
            return *known->second;
        }
        ValueSchema& value = schema_->add_value();
        value = {.kind = type.kind,
                 .bytes = type.bytes,
                 .is_signed = type.is_signed,
                 .category = type.category,
                 .name = std::string{type.name},
                 .initial = ValueSaver::save(type, object)};
        if (type.kind == ValueKind::enumeration) {
            value.enumerators = type.enumerators();
        } else if (type.kind == ValueKind::structure) {
            TypeHints hints;
            type.describe(object, hints);
            add_attributes(value, hints, [&](Archive& archive) { type.serialize(object, archive); });
        } else if (type.kind == ValueKind::list) {
            lists_.emplace(&type, &value);  // A struct can hold itself only through a list.
            value.initial = Value::array({});
            value.element = &build_element(type, object);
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
                throw std::logic_error{concat(owner->name, " cannot have the attribute ", quote(name),
                                              ": each needs a name of its own, which does not begin with $")};
            }
            const ValueSchema& value = builder->build(type, object);
            owner->attributes.push_back({.name = std::string{name}, .type = &value});
            addresses.push_back(object);
        }

        SchemaBuilder* builder;
        ValueSchema* owner;
        std::vector<const void*> addresses;
    };

    const ValueSchema& build_element(const ValueType& type, void* list) {
        struct Context {
            SchemaBuilder* builder;
            const ValueType* type;
            const ValueSchema* result;
        } context{.builder = this, .type = &type.element(), .result = nullptr};
        type.reset(list, 1);
        type.for_each(list, &context, [](void* opaque, std::size_t /*index*/, void* element) {
            auto& state = *static_cast<Context*>(opaque);
            state.result = &state.builder->build(*state.type, element);
        });
        return *context.result;
    }

    Schema* schema_;
    std::map<const ValueType*, const ValueSchema*> lists_;
};

std::string default_display_name(const PluginType& type) {
    std::string_view name = type.name;
    for (const std::string_view suffix : {"EntityPlugin", "Plugin", "Entity"}) {
        if (type.is_kind && name.size() > suffix.size() && name.ends_with(suffix)) {
            name.remove_suffix(suffix.size());
            break;
        }
    }
    return spelled_out(name);
}

std::vector<std::string> list_bases(const PluginType& type) {
    std::vector<std::string> names;
    if (type.cpp_type != nullptr) {
        for (const std::type_info* base : public_bases(*type.cpp_type)) {
            names.push_back(unqualified_name(*base));
        }
    }
    return names;
}

std::vector<ActionSchema> list_actions(const PluginType& type, const TypeHints& hints) {
    std::vector<ActionSchema> actions;
    for (const TypeHints::Action& action : hints.actions) {
        if (action.name.empty() || std::ranges::contains(actions, action.name, &ActionSchema::name)) {
            throw std::logic_error{concat(type.name, " cannot have the action ", quote(action.name),
                                          ": each needs a name of its own")};
        }
        actions.push_back({.name = action.name, .tooltip = action.tooltip});
    }
    return actions;
}

}  // namespace

const TypeSchema& add_to_schema(const PluginType& type, Schema& schema, TypeHints& hints) {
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
    prototype.reset();  // Its destructor may fail too, and then the type must be left out.

    return schema.add_type(
        {.name = value.name,
         .is_kind = type.is_kind,
         .runs_in_edit_mode = hints.runs_in_edit_mode,
         .display_name = hints.display_name.empty() ? default_display_name(type) : hints.display_name,
         .icon = hints.icon,
         .shelf = hints.shelf,
         .menu_path = std::string{type.menu_path},
         .source_file = std::string{type.source_file},
         .source_line = type.source_line,
         .former_names = hints.former_names,
         .base_names = list_bases(type),
         .value = &value,
         .actions = list_actions(type, hints)});
}

const ValueSchema& add_to_schema(const ValueType& type, void* object, Schema& schema) {
    return SchemaBuilder{schema}.build(type, object);
}

}  // namespace tenon
