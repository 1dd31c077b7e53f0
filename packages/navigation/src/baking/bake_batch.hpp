// Bakes a list of tiles on the thread pool, through the bake cache.
#pragma once

#include "baking/baked_tile.hpp"

#include <tenon/bake_cache.hpp>

#include <atomic>
#include <deque>
#include <mutex>

namespace tenon::navigation {

class BakeBatch {
public:
    struct Job {
        TileInput input;
        std::uint64_t hash = 0;
        std::expected<BakedTile, std::string> result{};
        bool was_cached = false;
        std::once_flag once{};
    };

    /// If `stores` is false, the cache is only read.
    BakeBatch(std::vector<TileInput> inputs, std::shared_ptr<BakeCache> cache, bool stores);
    BakeBatch(const BakeBatch&) = delete;
    BakeBatch& operator=(const BakeBatch&) = delete;
    /// The tiles that have not begun are dropped. It does not wait for the others.
    ~BakeBatch() { shared_->is_cancelled = true; }

    /// Lets the pool work on the tiles, and returns at once.
    void start();
    [[nodiscard]] bool is_done() const { return shared_->done == shared_->jobs.size(); }

    /// Bakes what is left, and returns all the jobs.
    [[nodiscard]] std::deque<Job>& finish();

private:
    struct Shared {
        std::deque<Job> jobs;
        std::shared_ptr<BakeCache> cache;
        bool stores = false;
        std::atomic<std::size_t> next = 0;
        std::atomic<std::size_t> done = 0;
        std::atomic<bool> is_cancelled = false;

        void run(Job& job);
    };

    static void queue_next(std::shared_ptr<Shared> shared);

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace tenon::navigation
