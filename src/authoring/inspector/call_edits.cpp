#include "authoring/inspector/call_edits.hpp"

#include "authoring/inspector/inspection.hpp"
#include "document/codec.hpp"
#include "document/schema/call_problems.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/whole_fit.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <set>

namespace tenon {
namespace {

Entity call_target(Workspace& workspace, const Value& item) {
    const std::optional<Id> id = decode_entity_ref(item[call_entity_key]);
    return id ? workspace.inspected().primary().scene().find(*id) : Entity{};
}

std::vector<std::string_view> type_names_on(const Entity& entity) {
    const auto name_of_type = [](const ComponentView& component) { return component.type; };
    return {std::from_range, std::views::transform(HierarchyNode{entity}.components(), name_of_type)};
}

}  // namespace

std::string call_title(const CallSchema& call) {
    return concat(call.kind == CallSchema::Kind::attribute ? "Set " : "", spelled_out(call.member));
}

std::vector<const CallSchema*> call_candidates(Workspace& workspace, const FieldPath& item) {
    std::set<std::vector<std::string_view>> targets;  // The types of each target.
    bool lacks_entity = false;
    for (const Value& value : BulkEdit{workspace}.values_at(item)) {
        if (goes_to_instigator(value)) {
            continue;
        }
        if (const Entity target = call_target(workspace, value)) {
            targets.insert(type_names_on(target));
        } else {
            lacks_entity = true;
        }
    }
    std::vector<const CallSchema*> candidates;
    for (const CallSchema& call : workspace.schema().calls()->all()) {
        const auto has_component = [&](const std::vector<std::string_view>& types) {
            return call.component().empty() || std::ranges::contains(types, call.component());
        };
        // A base class is useful only for an instigator, whose type is not known.
        const bool is_redundant =
            call.is_of_base_class && (!targets.empty() || call.of_subclasses->size() < 2 ||
                                      workspace.schema().calls()->find(call.name()) != &call);
        if (!call.is_query && !is_redundant && !(call.needs_entity && lacks_entity) &&
            std::ranges::all_of(targets, has_component)) {
            candidates.push_back(&call);
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const CallSchema* call) {
        return std::tuple{call->is_system, call->component().empty(), std::string_view{call->owner_title}};
    });
    return candidates;
}

void choose_call(BulkEdit edit, const FieldPath& item, const CallSchema& call) {
    edit.rewrite("Choose Call in", item, [&](const Value& present) {
        Value arguments;
        for (const CallParameter& parameter : call.parameters) {
            const auto& [name, type, hints] = parameter.attribute;
            if (const Value& given = present[call_arguments_key][name]; fits_whole(given, *type)) {
                arguments = with_member(arguments, name, given);
            } else if (parameter.is_required) {
                arguments = with_member(arguments, name, minimal_value(*type));
            }
        }
        return with_member(with_member(present, call_key, Value::string(call.name())), call_arguments_key,
                           std::move(arguments));
    });
}

std::string call_problem(Workspace& workspace, const FieldPath& item) {
    // The shown value has defaults in place of missing arguments, so prefer the stored one.
    const Entity holder = workspace.inspected().primary();
    Value value = holder ? field_at(given_fields(workspace, holder), item) : Value{};
    value = value ? value : BulkEdit{workspace}.shown_value(item);

    const CallCatalog& catalog = *workspace.schema().calls();
    const CallSchema* call = catalog.find(value[call_key].text());
    if (call == nullptr) {
        return catalog.unknown_call_message(value[call_key].text());
    }
    if (call->needs_entity && !goes_to_instigator(value)) {
        const Entity target = call_target(workspace, value);
        if (!target) {
            return missing_entity_message(*call);
        }
        if (const std::vector<std::string_view> types = type_names_on(target); !call->suits(types)) {
            return missing_component_message(*call, quote(target.name()), types);
        }
    }
    const std::vector<ArgumentProblem> problems = argument_problems(*call, value[call_arguments_key]);
    return problems.empty() ? std::string{} : cannot_call(*call, problems.front().message);
}

}  // namespace tenon
