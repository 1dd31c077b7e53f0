#include "baking/bake_batch.hpp"

#include <tenon/parallel.hpp>

#include <algorithm>

namespace tenon::navigation {

BakeBatch::BakeBatch(std::vector<TileInput> inputs, std::shared_ptr<BakeCache> cache, bool stores) {
    shared_->cache = std::move(cache);
    shared_->stores = stores;
    for (TileInput& input : inputs) {
        const std::uint64_t hash = input.hash();
        shared_->jobs.emplace_back(std::move(input), hash);
    }
}

void BakeBatch::Shared::run(Job& job) {
    std::call_once(job.once, [&] {
        std::optional<BakedTile> cached =
            job.input.solids.empty() ? BakedTile{} : cache->read(job.hash).and_then(BakedTile::decode);
        job.was_cached = cached.has_value();
        job.result = cached ? *std::move(cached) : bake_tile(job.input);
        if (stores && !job.was_cached && job.result) {
            cache->write(job.hash, job.result->encode());
        }
        ++done;
    });
}

/// Each task bakes one tile, so that physics never waits long for a thread.
void BakeBatch::queue_next(std::shared_ptr<Shared> shared) {
    run_on_thread_pool([shared = std::move(shared)] {
        if (const std::size_t index = shared->next++; index < shared->jobs.size() && !shared->is_cancelled) {
            shared->run(shared->jobs[index]);
            queue_next(shared);
        }
    });
}

void BakeBatch::start() {
    for (std::size_t thread = 0; thread < std::max<std::size_t>(thread_pool_size() - 1, 1); ++thread) {
        queue_next(shared_);
    }
}

std::deque<BakeBatch::Job>& BakeBatch::finish() {
    // parallel_for gives each call a time limit of its own, so it gets only a few tiles at a time.
    constexpr std::size_t tiles_per_call = 128;
    for (std::size_t first = 0; first < shared_->jobs.size() && !is_done(); first += tiles_per_call) {
        parallel_for(std::min(tiles_per_call, shared_->jobs.size() - first), [&](std::size_t index) {
            shared_->run(shared_->jobs[first + index]);
            report_progress();
        });
    }
    return shared_->jobs;
}

}  // namespace tenon::navigation
