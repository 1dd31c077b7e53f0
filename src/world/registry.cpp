#include "world/registry.hpp"

#include "base/assert.hpp"
#include "base/text.hpp"
#include "world/schema_builder.hpp"

#include <ranges>

namespace tenon {
namespace {

struct Collector final : Registrar {
    void add_type(const PluginType& type) override { types.push_back(type); }
    void add_physics_backend(const PhysicsBackendPlugin& backend) override { backends.push_back(&backend); }

    std::vector<PluginType> types;
    std::vector<const PhysicsBackendPlugin*> backends;
};

}  // namespace

Registry::Registry() {
    const std::vector<Diagnostic> problems = add({.registrations = Registration::latest});
    TENON_ASSERT(problems.empty());
}

std::vector<Diagnostic> Registry::add(const Module& module) {
    std::vector<const Registration*> newest_first;
    for (const Registration* entry = module.registrations; entry != nullptr; entry = entry->previous) {
        newest_first.push_back(entry);
    }
    std::vector<Diagnostic> problems;
    Collector collector;
    for (const Registration* entry : std::views::reverse(newest_first)) {
        try {
            entry->run(collector);
        } catch (...) {
            problems.push_back({.message = concat("a registration threw: ", current_exception_text())});
        }
    }
    for (const PluginType& type : collector.types) {
        if (const Result<> added = add_type(type); !added) {
            problems.push_back(added.error());
        }
    }
    backends_.append_range(collector.backends);
    return problems;
}

Result<> Registry::add_type(const PluginType& type) {
    if (const RegisteredType* taken = find(type.name)) {
        if (taken->same_code_as({.code = type})) {
            return {};  // The macro stands in a header that several files include.
        }
        return fail(concat("the type name ", type.name, " is already taken, at ", taken->schema->source_file,
                           ':', taken->schema->source_line, "; rename one of the two"),
                    type.source_file, type.source_line);
    }
    try {
        RegisteredType entry{
            .code = type, .schema = &add_to_schema(type, schema_), .name = Value::string(type.name)};
        entry.code.name = entry.code.menu_path = entry.code.source_file = {};
        by_name_.emplace(entry.schema->name, &types_.emplace(type.key, entry).first->second);
        return {};
    } catch (...) {
        return fail(concat("cannot register ", type.name, ": ", current_exception_text()), type.source_file,
                    type.source_line);
    }
}

const RegisteredType* Registry::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

const RegisteredType* Registry::find(TypeKey key) const {
    const auto found = types_.find(key);
    return found == types_.end() ? nullptr : &found->second;
}

}  // namespace tenon
