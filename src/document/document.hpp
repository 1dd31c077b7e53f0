// The content of a scene or prefab file, as plain values. It knows no plugin code, so it holds values of
// unknown types, and even faulty ones, as well as any others, and writes them back.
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
    Value key;     ///< Its id as the file spells it.
    Value fields;  ///< Absent where this stands for no entity.

    bool operator==(const StoredEntity&) const = default;
};

class Document {
public:
    /// An empty document.
    explicit Document(Id id, std::filesystem::path file = {});

    [[nodiscard]] static Result<Document> read(const std::filesystem::path& file);
    [[nodiscard]] static Result<Document> parse(std::string text, const std::filesystem::path& file = {});
    [[nodiscard]] static Result<Document> from_json(const ParsedJson& json,
                                                    const std::filesystem::path& file);

    [[nodiscard]] Value to_value() const;

    /// Canonical text.
    [[nodiscard]] std::string text() const;

    /// Empty for a document that was never saved. For an embedded copy, the scene's file.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    void set_file(std::filesystem::path file) { file_ = std::move(file); }

    /// A .prefab file, a copy of one, or one that is marked so, as what is made from a model is.
    [[nodiscard]] bool is_prefab() const;
    void mark_as_prefab() { marked_as_prefab_ = true; }

    /// Where in its file the document stands: at the top, unless it is an embedded copy.
    [[nodiscard]] const FieldPath& place() const { return place_; }

    /// Those of the file that was read. text() writes them back.
    [[nodiscard]] const Comments& comments() const { return comments_; }
    void set_comments(Comments comments) { comments_ = std::move(comments); }

    [[nodiscard]] std::optional<Id> id() const;
    void set_id(Id id);

    /// Every top-level key, but with no entities.
    [[nodiscard]] const Value& header() const { return header_; }
    void set_header(Value header) { header_ = std::move(header); }

    /// An entity whose key is no id, or repeats one, is filed under a stand-in id that is the same on every
    /// load. It can be shown and edited like the rest, and is written back under its own key.
    [[nodiscard]] const IdMap<StoredEntity>& entities() const { return entities_; }
    [[nodiscard]] const StoredEntity* find(Id id) const;

    /// The entities in which a merge has left conflicts.
    [[nodiscard]] const std::set<Id>& conflicted() const { return conflicted_; }

    /// Adds, replaces or removes an entity. An edit that should be undoable goes through a Transaction.
    void put(Id id, StoredEntity entity);

    /// Whether any entity differs from when the document was read or last marked as saved.
    [[nodiscard]] bool modified() const { return !as_saved_.empty(); }
    void mark_saved();

    /// The entities that differ, as they were then.
    [[nodiscard]] const IdMap<StoredEntity>& as_saved() const { return as_saved_; }
    [[nodiscard]] Document without_unsaved_edits() const;

    /// Counts the calls to mark_saved().
    [[nodiscard]] std::uint64_t saves() const { return saves_; }

    /// The copy that this scene holds, or held since it was read, of the prefab with that asset id.
    [[nodiscard]] std::optional<Document> embedded_prefab(Id asset) const;

    /// `copies` is an object of whole prefab files by asset id.
    void set_embedded_prefabs(const Value& copies);

    /// Lets embedded_prefab() find these too. They are not written until they are set.
    void keep_spare_prefabs(const Value& copies);

    /// Takes all but the entities from another version of the same file.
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
    IdMap<StoredEntity> as_saved_;  // Of the entities that differ.
};

}  // namespace tenon
