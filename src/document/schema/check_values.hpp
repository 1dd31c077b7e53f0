// Checks components: their types, attributes and references.
#pragma once

#include "document/resolve/expander.hpp"
#include "document/schema/call_catalog.hpp"
#include "document/schema/check.hpp"
#include "document/schema/findings.hpp"

namespace tenon {

/// Which field of an entity or override holds a set of types.
enum class TypeField : std::uint8_t { kind, components, either };

class ValueChecker {
public:
    ValueChecker(const ResolvedScene& scene, const CheckSettings& settings, Findings& findings)
        : scene_(&scene), settings_(&settings), findings_(&findings), names_(scene.document()),
          valid_types_(std::bit_ceil(std::min<std::size_t>(scene.document().entities().size(), 8192))) {}

    /// `types` is an object in the scene's document that maps type names to values.
    void check_types(const Value& types, TypeField field, const Place& place);

    void check_value(const Value& value, const ValueSchema& type, const Place& place);

    /// Like check_value(), for a value that overrides another. It may remove any member, and a variant in it
    /// does not have to specify its alternative.
    void check_override(const Value& value, const ValueSchema& type, const Place& place);

    void check_asset(const Value& reference, AssetCategory category, const Place& place);

    /// Checks the references in a value whose type is unknown.
    void check_unclaimed(const Value& value, const Place& place);

    /// Reports a problem that may affect thousands of entities, such as a missing plugin. During loading,
    /// each such message is only reported once.
    void report_common(Severity severity, const Place& place, const std::string& message);

private:
    void check_each_type(const Value& types, TypeField field, const Place& place);
    void check_attributes(const Value& values, const ValueSchema& type, const Place& place);
    void check_entries(const Value& map, const ValueSchema& type, const Place& place);
    void check_flags(const Value& flags, const ValueSchema& type, const Place& place);
    void check_variant(const Value& value, const ValueSchema& type, const Place& place);
    void check_call(const Value& item, const ValueSchema& type, const Place& place);
    void check_arguments(const Value& arguments, const CallSchema& call, const Place& place);
    void check_entity_ref(const Value& reference, std::string_view component, const Place& place);

    /// Returns the entity with all its components, even if it is the root of a folded instance.
    [[nodiscard]] std::optional<ResolvedEntity> whole_entity(std::optional<Id> id) const;

    /// Returns the severity of a problem that loading tolerates, but that fails `tenon check`.
    [[nodiscard]] Severity strict_severity() const {
        return settings_->thorough ? Severity::error : Severity::warning;
    }

    void report_type_mismatch(const Value& value, const ValueSchema& declared, const Place& place);
    void mention_former_name(const Place& place, std::string_view former, std::string_view current);

    const ResolvedScene* scene_;
    const CheckSettings* settings_;
    Findings* findings_;
    NameIndex names_;
    bool in_override_ = false;
    // A cache of values that passed. Entities share values, so each value is checked about once.
    std::vector<std::uint64_t> valid_types_;
    std::pair<AssetCategory, Value> last_valid_asset_;
    std::unordered_map<std::string, std::string> unknown_type_messages_;
};

}  // namespace tenon
