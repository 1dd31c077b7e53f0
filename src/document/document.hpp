// The contents of a scene or prefab file as plain values. A document does not depend on plugin code, so it
// can store and write back any value, including invalid values and values of unknown types.
#pragma once

#include "base/id.hpp"
#include "base/os/arena.hpp"
#include "document/json/comments.hpp"

#include <tenon/diagnostic.hpp>

#include <entt/container/dense_map.hpp>

#include <map>
#include <set>

namespace tenon {

struct ParsedJson;

template <class T>
using IdMap =
    entt::dense_map<Id, T, std::hash<Id>, std::equal_to<>, os::LargePageAllocator<std::pair<const Id, T>>>;

struct StoredEntity {
    Value key;     ///< The entity's id as written in the file.
    Value fields;  ///< Absent if this object represents "no entity".

    bool operator==(const StoredEntity&) const = default;
};

class Document {
public:
    /// Creates an empty document.
    explicit Document(Id id, std::filesystem::path file = {});

    [[nodiscard]] static Result<Document> read(const std::filesystem::path& file);
    [[nodiscard]] static Result<Document> parse(std::string text, const std::filesystem::path& file = {});
    [[nodiscard]] static Result<Document> from_json(const ParsedJson& json,
                                                    const std::filesystem::path& file);

    [[nodiscard]] Value to_value() const;

    /// Serializes the document as canonical JSON.
    [[nodiscard]] std::string text() const;

    /// Returns an empty path if the document was never saved. For an embedded copy, returns the scene's file.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void set_file(std::filesystem::path file) { file_ = std::move(file); }

    /// Returns true for a .prefab file, an embedded copy, or a document that was marked as a prefab, such as
    /// one generated from a model.
    [[nodiscard]] bool is_prefab() const;
    void mark_as_prefab() { marked_as_prefab_ = true; }

    /// Returns the document's position within its file. The path is empty except for an embedded copy.
    [[nodiscard]] const FieldPath& place() const { return place_; }

    /// Returns the comments of the file that was read. text() writes them back.
    [[nodiscard]] const Comments& comments() const { return comments_; }
    void set_comments(Comments comments) { comments_ = std::move(comments); }

    [[nodiscard]] std::optional<Id> id() const;
    void set_id(Id id);

    /// Returns the file's top-level object with the entities left out.
    [[nodiscard]] const Value& header() const { return header_; }
    void set_header(Value header) { header_ = std::move(header); }

    /// An entity whose key is not a valid id, or is a duplicate, is stored under a substitute id that is the
    /// same on every load. It can be shown and edited like any other entity, and is saved under its original
    /// key.
    [[nodiscard]] const IdMap<StoredEntity>& entities() const { return entities_; }
    [[nodiscard]] const StoredEntity* find(Id id) const;

    /// Returns the entities that have merge conflicts.
    [[nodiscard]] const std::set<Id>& conflicted() const { return conflicted_; }

    /// Adds, replaces or removes an entity. Use a Transaction instead if the edit should be undoable.
    void put(Id id, StoredEntity entity);

    /// Returns whether any entity has changed since the document was read or last marked as saved.
    [[nodiscard]] bool modified() const { return !as_saved_.empty(); }
    void mark_saved();

    /// Returns the saved state of the entities that have changed since then.
    [[nodiscard]] const IdMap<StoredEntity>& as_saved() const { return as_saved_; }
    [[nodiscard]] Document without_unsaved_edits() const;

    /// Returns the number of calls to mark_saved().
    [[nodiscard]] std::uint64_t saves() const { return saves_; }

    /// Returns this scene's embedded copy of the prefab with that asset id. Also finds copies that were
    /// removed after the scene was read.
    [[nodiscard]] std::optional<Document> embedded_prefab(Id asset) const;

    /// `copies` is an object that maps asset ids to complete prefab files.
    void set_embedded_prefabs(const Value& copies);

    /// Makes these copies available to embedded_prefab(). They are only saved if they are also passed to
    /// set_embedded_prefabs().
    void keep_spare_prefabs(const Value& copies);

    /// Copies everything except the entities from another version of the same file.
    void take_header(const Document& other);

private:
    Document() = default;

    std::filesystem::path file_;
    FieldPath place_;
    bool marked_as_prefab_ = false;
    std::uint64_t saves_ = 0;
    Value header_;
    Comments comments_;
    std::map<std::string, Value>
        spare_prefabs_;  // An undo may bring back an instance whose prefab exists nowhere else.
    IdMap<StoredEntity> entities_;
    std::set<Id> conflicted_;
    IdMap<StoredEntity> as_saved_;  // The saved state of the modified entities.
};

}  // namespace tenon
