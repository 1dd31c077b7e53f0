// An edit to any number of documents, recorded as the state of each entity before and after. Undo and redo
// restore those states, so commands need no undo code, and undo does not depend on plugin code that a hot
// reload could replace.
#pragma once

#include "document/document.hpp"

#include <functional>
#include <memory>

namespace tenon {

class Transaction {
public:
    struct Change {
        StoredEntity before;
        StoredEntity after;  ///< Shares all unchanged data with `before`.
    };

    struct DocumentChanges {
        std::shared_ptr<Document> document;
        IdMap<Change> entities;
    };

    explicit Transaction(std::string label) : label_(std::move(label)) {}

    [[nodiscard]] const std::string& label() const { return label_; }
    [[nodiscard]] const std::vector<DocumentChanges>& documents() const { return documents_; }

    /// Also returns true if the changes cancelled each other out.
    [[nodiscard]] bool empty() const;

    /// Changes the document immediately, and records the change.
    void put(const std::shared_ptr<Document>& document, Id id, StoredEntity entity);

    /// Records a change without making it.
    void record(const std::shared_ptr<Document>& document, Id id, Change change);

    /// Merges a later transaction into this one, so that they form one undo step. If this one has no label,
    /// it takes that of the other.
    void absorb(const Transaction& later);

    void undo() const;
    void redo() const;

    /// Discards the changes to a document that is being closed.
    void forget(const Document& document);

    /// Applies `map` to the fields of each recorded entity. Does not change any document.
    void rewrite(const std::function<Value(const Value&)>& map);

private:
    std::string label_;
    std::vector<DocumentChanges> documents_;
};

}  // namespace tenon
