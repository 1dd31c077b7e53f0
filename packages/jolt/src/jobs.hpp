// Runs a step's jobs on the engine's thread pool. The thread that waits for a step runs them too, so a step
// never waits for a pool that is busy loading assets.
//
// If there is a contact listener, Jolt ends each step by scanning all contacts of the previous step for those
// that have ended, which takes 3 to 4% of the step. The Contacts class finds them more cheaply, so the
// listener is hidden from that one job. No other job uses the listener by then. If Jolt renamed the job,
// steps would only be slower.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>

namespace tenon::jolt {

class Jobs final : public JPH::JobSystem {
public:
    /// At most `worker_threads` of the pool's threads help at once.
    Jobs(JPH::PhysicsSystem& system, int worker_threads);
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs() override;

    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& work,
                        JPH::uint32 dependencies) override;
    Barrier* CreateBarrier() override { return barriers_.CreateBarrier(); }
    void DestroyBarrier(Barrier* barrier) override { barriers_.DestroyBarrier(barrier); }
    void WaitForJobs(Barrier* barrier) override;

    /// Whether this thread is running continuous collision detection for fast bodies.
    [[nodiscard]] static bool is_sweeping() { return sweeping; }

    [[nodiscard]] int GetMaxConcurrency() const override { return worker_threads_ + 1; }

private:
    struct Queue;

    void QueueJob(Job* job) override { QueueJobs(&job, 1); }
    void QueueJobs(Job** jobs, JPH::uint count) override;
    void FreeJob(Job* job) override { delete job; }

    [[nodiscard]] JobFunction wrapped(const char* name, const JobFunction& work) const;

    static inline thread_local bool sweeping = false;

    // This pool has no threads and only supplies barriers. Jobs cannot derive from the pool's base class,
    // because Jolt is built without RTTI.
    JPH::JobSystemThreadPool barriers_{1, JPH::cMaxPhysicsBarriers, 0};
    JPH::PhysicsSystem* system_;
    int worker_threads_;
    // Shared, because a task on the pool may start after this object is destroyed.
    std::shared_ptr<Queue> queue_;
};

}  // namespace tenon::jolt
