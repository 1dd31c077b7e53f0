#include "document/schema/check_values.hpp"

#include "base/text/single_line.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/call_problems.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/value_fit.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

template <class Range, class Name>
std::string suggestion(std::string_view typed, const Range& known, Name name) {
    std::vector<std::string_view> names;
    names.reserve(std::ranges::size(known));
    for (const auto& each : known) {
        names.emplace_back(std::invoke(name, each));
    }
    return did_you_mean(typed, names);
}

std::string superseded(std::string_view former, std::string_view current) {
    return concat(quote(former), " is a former name of ", quote(current),
                  ", which is also set and takes precedence; this value is kept but ignored");
}

std::string shown(const Value& value) {
    return single_line(to_json_line(value));
}

}  // namespace

void ValueChecker::report_common(Severity severity, const Place& place, const std::string& message) {
    if (settings_->thorough) {
        findings_->add(severity, place, message);
    } else {
        findings_->add_once(severity, place, message);
    }
}

void ValueChecker::mention_former_name(const Place& place, std::string_view former,
                                       std::string_view current) {
    if (settings_->thorough && former != current) {
        report_common(
            Severity::warning, place,
            concat(quote(former), " is now called ", quote(current), "; `tenon check --fix` renames it"));
    }
}

void ValueChecker::check_types(const Value& types, TypeField field, const Place& place) {
    const bool can_be_remembered = field == TypeField::components && types.is_object();
    std::uint64_t& valid =
        valid_types_[(std::hash<Id>{}(Id{types.identity()}) >> 40U) & (valid_types_.size() - 1)];
    if (can_be_remembered && valid == types.identity()) {
        return;
    }
    const std::size_t before = findings_->count();
    check_each_type(types, field, place);
    if (can_be_remembered && findings_->count() == before) {
        valid = types.identity();
    }
}

void ValueChecker::check_each_type(const Value& types, TypeField field, const Place& place) {
    if (!types.is_object()) {
        findings_->add(Severity::error, place,
                       concat(place.label(), " should be an object that maps type names to values"));
        return;
    }
    if (field == TypeField::kind && types.members().size() > 1) {
        findings_->add(Severity::error, place, "an entity has one kind at most; only the first is used");
    }
    const Schema* schema = scene_->catalog().schema();
    for (const Member& member : types.members()) {
        const Place here = place / member.name();
        const TypeSchema* type = schema != nullptr ? claimant(*schema, types, member.name()) : nullptr;
        if (type != nullptr && field != TypeField::either && type->is_kind != (field == TypeField::kind)) {
            findings_->add(Severity::error, here,
                           concat(type->name, type->is_kind ? " is a kind of entity; move it to \"kind\""
                                                            : " is a component; move it to \"components\""));
        } else if (type != nullptr) {
            mention_former_name(here, member.name(), type->name);
            field == TypeField::either ? check_override(member.value, *type->value, here)
                                       : check_value(member.value, *type->value, here);
        } else {
            if (const TypeSchema* renamed =
                    schema != nullptr ? schema->find_current_or_former(member.name()) : nullptr) {
                report_common(Severity::warning, here, superseded(member.name(), renamed->name));
            } else if (schema != nullptr) {
                std::string& message = unknown_type_messages_[std::string{member.name()}];
                if (message.empty()) {
                    message = concat(
                        "unknown type ", quote(member.name()), ", whose values are kept",
                        suggestion(member.name(), std::views::values(schema->types()), &TypeSchema::name));
                }
                report_common(Severity::warning, here, message);
            }
            check_unclaimed(member.value, here);
        }
    }
}

void ValueChecker::check_override(const Value& value, const ValueSchema& type, const Place& place) {
    in_override_ = true;
    check_value(value, type, place);
    in_override_ = false;
}

void ValueChecker::check_value(const Value& value, const ValueSchema& type, const Place& place) {
    if (type.without_optional().kind == ValueKind::variant && is_struct(value)) {
        check_variant(value, type.without_optional(), place);
    } else if (!fits(value, type)) {
        report_type_mismatch(value, type, place);
    } else if (type.kind == ValueKind::optional) {
        if (!value.is_null()) {
            check_value(value, *type.element, place);
        }
    } else if (type.kind == ValueKind::map) {
        check_entries(value, type, place);
    } else if (type.kind == ValueKind::flags) {
        check_flags(value, type, place);
    } else if (type.calls != nullptr) {
        check_call(value, type, place);
    } else if (type.kind == ValueKind::structure) {
        check_attributes(value, type, place);
    } else if (type.kind == ValueKind::list) {
        const bool was_in_override = std::exchange(in_override_, false);  // A list is overridden as a whole.
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            check_value(value.items()[i], *type.element, place / i);
        }
        in_override_ = was_in_override;
    } else if (type.kind == ValueKind::entity && value.is_object()) {
        check_entity_ref(value, type.name, place);
    } else if (value.is_object()) {
        check_asset(value, type.category, place);
    }
}

void ValueChecker::check_entries(const Value& map, const ValueSchema& type, const Place& place) {
    for (const Member& entry : map.members()) {
        const Place here = place / entry.name();
        if (const Value key = adopt_former_names(entry.key, *type.key); !fits_key(key.text(), type)) {
            findings_->add(Severity::error, here,
                           concat(place.label(), " has the key ", quote(entry.name()),
                                  ", but a key should be ", key_expectation(type),
                                  "; the entry is kept and not used",
                                  suggestion(entry.name(), type.key->enumerators, &Enumerator::name)));
            check_unclaimed(entry.value, here);
        } else if (key != entry.key && map[key.text()]) {
            report_common(Severity::warning, here, superseded(entry.name(), key.text()));
        } else if (!is_removal_mark(entry.value)) {
            mention_former_name(here, entry.name(), key.text());
            check_value(entry.value, *type.element, here);
        }
    }
}

void ValueChecker::check_flags(const Value& flags, const ValueSchema& type, const Place& place) {
    for (std::size_t i = 0; i < flags.items().size(); ++i) {
        const Value& item = flags.items()[i];
        if (const Value adopted = adopt_former_names(item, *type.element); fits_flag(adopted, type)) {
            mention_former_name(place / i, item.text(), adopted.text());
        } else {
            findings_->add(Severity::error, place / i,
                           concat(place.label(), " has the flag ", shown(item), ", but a flag should be ",
                                  expectation(*type.element), "; it is kept and not used",
                                  suggestion(item.text(), type.element->enumerators, &Enumerator::name)));
        }
    }
}

void ValueChecker::check_variant(const Value& value, const ValueSchema& type, const Place& place) {
    const Value& name = value[alternative_key];
    const ValueSchema* alternative = name || in_override_ ? alternative_claiming(type, value) : nullptr;
    if (alternative == nullptr) {
        report_type_mismatch(value, type, place);
        return;
    }
    if (name) {
        mention_former_name(place / alternative_key, name.text(), alternative->name);
    }
    check_attributes(with_member(value, alternative_key, {}), *alternative, place);
}

void ValueChecker::report_type_mismatch(const Value& value, const ValueSchema& declared, const Place& place) {
    const ValueSchema& type = declared.without_optional();
    std::string guess = suggestion(value[alternative_key].text(), type.alternatives, &ValueSchema::name);
    if (type.kind == ValueKind::enumeration) {
        if (const Value adopted = adopt_former_names(value, type); adopted != value) {
            mention_former_name(place, value.text(), adopted.text());
            return;
        }
        guess = suggestion(value.text(), type.enumerators, &Enumerator::name);
    }
    if (type.kind == ValueKind::mesh) {
        guess = suggestion(value.text(), std::views::iota(1, 1 + std::to_underlying(Primitive::capsule)),
                           [](int primitive) { return name_of(static_cast<Primitive>(primitive)); });
    }
    findings_->add(Severity::error, place,
                   concat(place.label(), " is ", shown(value), ", but should be ", expectation(declared),
                          "; the value is kept and the default is used", guess));
}

void ValueChecker::check_attributes(const Value& values, const ValueSchema& type, const Place& place) {
    for (const Member& member : values.members()) {
        const Place here = place / member.name();
        if (const AttributeSchema* attribute = claimant(type, values, member.name())) {
            mention_former_name(here, member.name(), attribute->name);
            if (!in_override_ || !is_removal_mark(member.value)) {
                check_value(member.value, *attribute->type, here);
            }
        } else if (const AttributeSchema* renamed =
                       claimant(type, make_object({{member.name(), member.value}}), member.name())) {
            report_common(Severity::warning, here, superseded(member.name(), renamed->name));
        } else {
            report_common(Severity::warning, here,
                          concat(type.name, " has no attribute ", quote(member.name()),
                                 ", whose value is kept",
                                 suggestion(member.name(), type.attributes, &AttributeSchema::name)));
            check_unclaimed(member.value, here);
        }
    }
}

void ValueChecker::check_call(const Value& item, const ValueSchema& type, const Place& place) {
    const Value& arguments = item[call_arguments_key];
    const CallSchema* call = call_named_by(item, type);
    const Value& target = item[call_entity_key];
    const bool uses_entity = call == nullptr || (call->needs_entity && !goes_to_instigator(item));
    check_attributes(with_member(with_member(item, call_arguments_key, {}), call_entity_key,
                                 uses_entity ? target : Value{}),
                     type, place);
    const auto report = [&](std::string_view key, const std::string& problem) {
        findings_->add(strict_severity(), item[key] ? place / key : place,
                       concat(place.label(), ": ", problem));
    };
    if (call == nullptr) {
        report(call_key, type.calls->unknown_call_message(item[call_key].text()));
        check_unclaimed(arguments, place / call_arguments_key);
        return;
    }
    mention_former_name(place / call_key, item[call_key].text(), call->name());
    if (uses_entity && (!target || target.is_null())) {
        report(call_entity_key, missing_entity_message(*call));
    } else if (const auto entity = whole_entity(decode_entity_ref(names_.resolve(target)));
               uses_entity && entity && !entity->placeholder) {
        const std::string label = entity_label(entity->name(), entity->id);
        if (const std::string problem = component_problem(*call, label, entity->fields); !problem.empty()) {
            report(call_key, problem);
        }
    }
    check_arguments(arguments, *call, place);
}

void ValueChecker::check_arguments(const Value& arguments, const CallSchema& call, const Place& place) {
    const Place here = place / call_arguments_key;
    if (arguments && !is_struct(arguments)) {
        report_type_mismatch(arguments, call.arguments(), here);
        return;
    }
    Value valid = arguments;
    for (const ArgumentProblem& problem :
         argument_problems(call, adopt_former_names(arguments, call.arguments()))) {
        findings_->add(strict_severity(), arguments[problem.argument] ? here / problem.argument : place,
                       concat(place.label(), ": ", cannot_call(call, problem.message)));
        valid = with_member(valid, problem.argument, {});
    }
    check_attributes(valid, call.arguments(), here);
}

std::optional<ResolvedEntity> ValueChecker::whole_entity(std::optional<Id> id) const {
    const ResolvedEntity* entity = id ? scene_->find(*id) : nullptr;
    if (entity == nullptr) {
        return std::nullopt;
    }
    const FoldedInstance* folded = scene_->folded(*id);
    return folded != nullptr ? folded->root(*entity) : *entity;
}

void ValueChecker::check_unclaimed(const Value& value, const Place& place) {
    if (!value.has_references()) {
        return;
    }
    if (value["$asset"].is_string()) {
        check_asset(value, AssetCategory::any, place);
    } else if (value["$entity"] || value["$name"]) {
        check_entity_ref(value, {}, place);
    } else {
        for (std::size_t i = 0; i < value.items().size(); ++i) {
            check_unclaimed(value.items()[i], place / i);
        }
        for (const Member& member : value.members()) {
            check_unclaimed(member.value, place / member.name());
        }
    }
}

void ValueChecker::check_entity_ref(const Value& reference, std::string_view component, const Place& place) {
    const Severity dangling = strict_severity();
    if (const Value& name = reference["$name"]; name.is_string()) {
        const std::size_t count = names_.find(name.text()).size();
        if (count != 1) {
            findings_->add(count == 0 ? dangling : Severity::error, place,
                           concat(place.label(), " refers to ", quote(name.text()), " by name, but ",
                                  count == 0 ? "no entity of this file has" : concat(count, " entities have"),
                                  " that name"));
            return;
        }
    }
    const Value by_id = names_.resolve(reference);
    const std::optional<Id> id = decode_entity_ref(by_id);
    const ResolvedEntity* target = id ? scene_->find(*id) : nullptr;
    if (target == nullptr) {
        // A part can be removed from its prefab, or restored, without any change to this file.
        const std::string_view chain = by_id["$entity"].text();
        const std::optional<Id> owner = parse_id(chain.substr(0, chain.find('/')));
        const StoredEntity* root = scene_->document().find(root_id);
        const bool is_part = (chain.contains('/') && owner && scene_->find(*owner) != nullptr) ||
                             (root != nullptr && root->fields["prefab"]);
        findings_->add(
            is_part ? Severity::warning : dangling, place,
            concat(place.label(), " is a dangling reference: there is no entity ", shown(by_id["$entity"])));
    } else if (!component.empty()) {
        if (const ResolvedEntity whole = *whole_entity(id);
            !whole.values_of_any(component, *scene_->catalog().schema())) {
            findings_->add(Severity::warning, place,
                           concat(place.label(), " refers to ", entity_label(whole.name(), whole.id),
                                  ", which has no ", component));
        }
    }
}

void ValueChecker::check_asset(const Value& reference, AssetCategory category, const Place& place) {
    if (last_valid_asset_.first == category && last_valid_asset_.second == reference) {
        return;
    }
    const std::optional<AssetRef> asset = decode_asset(reference);
    if (!asset || !*asset || !settings_->check_asset) {
        return;
    }
    if (const std::optional<Diagnostic> problem = settings_->check_asset(*asset, category)) {
        report_common(problem->severity, place, concat(place.label(), ": ", problem->message));
    } else {
        last_valid_asset_ = {category, reference};
    }
}

}  // namespace tenon
