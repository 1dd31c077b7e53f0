// Calls the functions of components, kinds and systems, either from a script language or by name from C++.
#include "assets/asset_library.hpp"
#include "world/calls/value_call.hpp"
#include "world/live_world.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

const RegisteredType& type_with_functions(const Plugin& plugin) {
    return LiveWorld::of(plugin.world()).plugins().type_of(plugin);
}

/// Rejects an argument that refers to a missing asset, or to an asset of the wrong type.
class AssetCheckingCall final : public FunctionCall {
public:
    AssetCheckingCall(FunctionCall& call, const AssetLibrary& assets) : call_(&call), assets_(&assets) {}

    bool read_argument(std::size_t index, const ValueType& type, void* value) override {
        const bool is_given = call_->read_argument(index, type, value);
        if (is_given && type.kind == ValueKind::asset && *static_cast<const AssetRef*>(value)) {
            const auto problem = assets_->check(*static_cast<const AssetRef*>(value), type.category, true);
            if (problem && problem->severity == Severity::error) {
                throw CallError{concat("argument ", index + 1, ": ", problem->message)};
            }
        }
        return is_given;
    }

    void take_result(const ValueType& type, void* value) override { call_->take_result(type, value); }

private:
    FunctionCall* call_;
    const AssetLibrary* assets_;
};

/// Checks, before the call, that the function's result can be converted to the caller's type.
void check_result_type(const FunctionType& function, const detail::TypedValue& wanted) {
    const auto is_number = [](ValueKind kind) {
        return kind == ValueKind::integer || kind == ValueKind::float32 || kind == ValueKind::float64;
    };
    if (wanted.type == nullptr) {
        return;
    }
    if (!function.result) {
        throw CallError{"it has no result"};
    }
    const ValueKind given = function.result->type->kind;
    const bool widens =
        is_number(given) && is_number(wanted.type->kind) && wanted.type->kind != ValueKind::integer;
    if (given != wanted.type->kind && !widens) {
        throw CallError{"its result type differs from the requested type"};
    }
}

detail::CallOutcome call_with_objects(Plugin& plugin, const FunctionType& function,
                                      std::span<const detail::TypedValue> arguments,
                                      detail::TypedValue result) {
    try {
        check_result_type(function, result);
    } catch (const CallError& error) {
        return std::unexpected{
            concat("cannot call ", schema_of(plugin, function).signature, ": ", error.what())};
    }
    const Scene home = neutral_scene(plugin);
    return call_with_values(plugin, function, save_arguments(arguments, home), home)
        .transform([&](const Value& value) {
            if (result.type != nullptr && value) {
                load_value(value, *result.type, result.value, home);
            }
            return bool{value};
        });
}

detail::CallOutcome call_one_of(std::span<Plugin* const> plugins, std::string_view name,
                                std::span<const detail::TypedValue> arguments, detail::TypedValue result) {
    std::vector<std::string> known;
    for (Plugin* plugin : plugins) {
        const RegisteredType& type = type_with_functions(*plugin);
        for (const FunctionType& function : type.functions) {
            if (known.emplace_back(concat(type.schema->name, '.', function.name)) == name) {
                return call_with_objects(*plugin, function, arguments, result);
            }
        }
    }
    return std::unexpected{concat("there is no function ", quote(name), Reflection::suggestion(name, known))};
}

}  // namespace

const FunctionSchema& schema_of(const Plugin& plugin, const FunctionType& function) {
    const RegisteredType& type = type_with_functions(plugin);
    return type.function_schemas[static_cast<std::size_t>(&function - type.functions.data())];
}

std::span<const FunctionType> Reflection::functions_of(const Plugin& plugin) {
    return type_with_functions(plugin).functions;
}

std::string Reflection::signature_of(const Plugin& plugin, const FunctionType& function) {
    return schema_of(plugin, function).signature;
}

void Reflection::call(Plugin& plugin, const FunctionType& function, FunctionCall& call) {
    LiveWorld& world = LiveWorld::of(plugin.world());
    const RegisteredType& type = type_with_functions(plugin);
    if (!function.is_const) {
        world.components().will_change(plugin);
    }
    if (type.built_in) {
        function.run(plugin, call);
        return;
    }
    std::optional<CallError> refusal;
    const bool was_disabled = PluginState::has(plugin, PluginState::faulted);
    const bool returned = world.calls().call(plugin, function.name, [&] {
        try {
            AssetCheckingCall checked{call, world.assets()};
            function.run(plugin, checked);
        } catch (const CallError& error) {
            refusal = error;
        }
    });
    world.lifecycle().start_pending();
    if (refusal) {
        throw CallError{*refusal};
    }
    if (!returned) {
        throw CallError{concat(type.schema->name, was_disabled ? " is disabled until its code is reloaded"
                                                               : " failed, and is disabled")};
    }
}

detail::CallOutcome detail::call_by_name(Entity entity, std::string_view name,
                                         std::span<const TypedValue> arguments, TypedValue result) {
    const EntityRecord* record = EntityRecord::of(entity);
    if (record == nullptr) {
        return std::unexpected{concat("cannot call ", name, ": the entity does not exist")};
    }
    std::vector<Plugin*> plugins;
    append_plugins(*record, plugins);
    return call_one_of(plugins, name, arguments, result);
}

detail::CallOutcome detail::call_by_name(World& world, std::string_view name,
                                         std::span<const TypedValue> arguments, TypedValue result) {
    const std::vector<Plugin*> systems{
        std::from_range,
        std::views::transform(LiveWorld::of(world).systems().instances(), &SystemInstance::plugin)};
    return call_one_of(systems, name, arguments, result);
}

}  // namespace tenon
