// Collects messages about locations in one document. Their line numbers are found at the end, in one pass
// over the file.
#pragma once

#include "document/document.hpp"

#include <unordered_map>

namespace tenon {

/// The location of a value, as a linked list of keys. The nodes are on the call stack, so a valid file needs
/// no allocation.
struct Place {
    const Place* outer = nullptr;
    std::string_view key;
    std::optional<std::size_t> index;  ///< Used instead of `key` for an array item.
    /// Marks the root of values that are not in a scene. Labels start with this root's members.
    bool is_top_of_values = false;

    [[nodiscard]] Place operator/(std::string_view inner) const& { return {.outer = this, .key = inner}; }
    [[nodiscard]] Place operator/(std::size_t item) const& { return {.outer = this, .index = item}; }
    Place operator/(std::string_view) && = delete;
    Place operator/(std::size_t) && = delete;

    [[nodiscard]] FieldPath path() const;

    /// Returns the path within the component or entity, such as "Patrol.points[2].wait".
    [[nodiscard]] std::string label() const;
};

/// Returns the entity's name in quotes for a message, or its id if it has no name.
[[nodiscard]] std::string entity_label(std::string_view name, Id id);

class Findings {
public:
    explicit Findings(const Document& document) : document_(&document) {}

    /// Sets the entity that the following messages are about.
    void about(std::optional<Id> entity) { entity_ = entity; }

    void add(Severity severity, const Place& place, std::string_view message);

    /// Adds the first occurrence of a message, and only counts later ones.
    void add_once(Severity severity, const Place& place, const std::string& message);

    /// Reports two conflicting keys. Text such as "on lines 3 and 9" is appended to the message.
    void add_clash(const Place& first, const Place& second, std::string_view message,
                   std::string_view fix_hint);

    /// Returns the number of findings, including repeats.
    [[nodiscard]] std::size_t count() const { return findings_.size() + repeats_; }

    [[nodiscard]] std::vector<Diagnostic> finish();

private:
    struct Finding {
        Diagnostic diagnostic;
        FieldPath path;
        FieldPath clashes_with;
        std::string fix_hint;
        std::size_t repeats = 0;
    };

    [[nodiscard]] FieldPath path_in_file(const Place& place) const;

    const Document* document_;
    std::optional<Id> entity_;
    std::vector<Finding> findings_;
    std::size_t repeats_ = 0;
    std::unordered_map<std::string, std::size_t> firsts_;
};

}  // namespace tenon
