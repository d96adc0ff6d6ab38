-- Profiler output, a table for each section of model/profile.h. A file's rows may repeat a key;
-- the counted_* views add them up, and leave out the files that only repeat another.
ALTER TABLE internal.artifacts
    ADD profile_format text,
    ADD profile_sections integer NOT NULL DEFAULT 0, -- a bit for each kind of row that it has
    -- what the verdict settled
    ADD profile_used integer NOT NULL DEFAULT 0, -- the bits of those that count
    ADD profile_capture text,
    ADD device_ranks integer[];

CREATE TYPE internal.profile_owner AS (job_id bigint, artifact_id bigint, rank integer,
                                       device integer);

CREATE TABLE internal.profile_operators (
    LIKE internal.profile_owner,
    name text,
    type text,
    core text,
    count bigint NOT NULL,
    total_us float8,
    max_us float8,
    dynamic_count float8,
    unsaturated_us float8,
    transfer_bound_us float8,
    block_dim integer,
    shapes text,
    data_types text,
    formats text
);
CREATE INDEX ON internal.profile_operators (job_id, artifact_id);

CREATE TABLE internal.profile_steps (
    LIKE internal.profile_owner,
    step bigint,
    duration_us float8,
    compute_us float8,
    communication_us float8,
    overlapped_us float8,
    idle_us float8,
    bubble_us float8,
    preparing_us float8,
    gap_us float8,
    forward_backward_us float8,
    tail_us float8,
    stage integer
);
CREATE INDEX ON internal.profile_steps (job_id, artifact_id);

CREATE TABLE internal.profile_collectives (
    LIKE internal.profile_owner,
    step bigint,
    name text,
    type text,
    group_name text,
    count bigint NOT NULL,
    elapsed_us float8,
    transit_us float8,
    wait_us float8,
    bytes float8,
    small_count float8,
    unaligned_count float8,
    longest_rdma_us float8
);
CREATE INDEX ON internal.profile_collectives (job_id, artifact_id);

CREATE TABLE internal.profile_links (
    LIKE internal.profile_owner,
    group_name text,
    source integer,
    target integer,
    transport text,
    bytes float8,
    transit_us float8
);
CREATE INDEX ON internal.profile_links (job_id, artifact_id);

CREATE TABLE internal.profile_host_calls (
    LIKE internal.profile_owner,
    layer text,
    name text,
    count bigint NOT NULL,
    total_us float8,
    max_us float8
);
CREATE INDEX ON internal.profile_host_calls (job_id, artifact_id);

CREATE TABLE internal.profile_memory (
    LIKE internal.profile_owner,
    component text,
    allocated_bytes float8,
    reserved_bytes float8
);
CREATE INDEX ON internal.profile_memory (job_id, artifact_id);

CREATE TABLE internal.profile_pipeline (
    LIKE internal.profile_owner,
    id integer,
    parent_id integer,
    name text,
    workers integer,
    queue_usage float8,
    batches float8,
    empty_batches float8
);
CREATE INDEX ON internal.profile_pipeline (job_id, artifact_id);

CREATE TABLE internal.profile_facts (
    LIKE internal.profile_owner,
    name text,
    text text,
    number float8
);
CREATE INDEX ON internal.profile_facts (job_id, artifact_id);

CREATE VIEW internal.profile_files AS
SELECT job_id, id AS artifact_id, path, placed_rank, device_ranks, profile_capture AS capture,
       profile_used AS used
FROM internal.artifacts
WHERE is_current AND profile_used <> 0 AND state <> 'growing';

CREATE FUNCTION internal.rank_in(rank integer, device integer, device_ranks integer[],
                                 placed_rank integer)
RETURNS integer LANGUAGE sql IMMUTABLE
RETURN coalesce(rank, device_ranks[device + 1], placed_rank);

CREATE VIEW internal.counted_operators AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank, device, name, type, core,
       sum(count)::bigint AS count, sum(total_us) AS total_us, max(max_us) AS max_us,
       sum(dynamic_count) AS dynamic_count, sum(unsaturated_us) AS unsaturated_us,
       sum(transfer_bound_us) AS transfer_bound_us, min(block_dim) AS block_dim,
       min(shapes) AS shapes, min(data_types) AS data_types, min(formats) AS formats
FROM internal.profile_files JOIN internal.profile_operators USING (job_id, artifact_id)
WHERE used & 1 <> 0
GROUP BY job_id, 4, device, name, type, core;

-- Several files may each tell a part of one step, or all repeat it.
CREATE VIEW internal.counted_steps AS
SELECT job_id, min(artifact_id) AS artifact_id,
       min(path) FILTER (WHERE duration_us IS NOT NULL) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank,
       device, step, max(duration_us) AS duration_us,
       max(compute_us) AS compute_us, max(communication_us) AS communication_us,
       max(overlapped_us) AS overlapped_us, max(idle_us) AS idle_us, max(bubble_us) AS bubble_us,
       max(preparing_us) AS preparing_us, max(gap_us) AS gap_us,
       max(forward_backward_us) AS forward_backward_us, max(tail_us) AS tail_us,
       max(stage) AS stage
FROM internal.profile_files JOIN internal.profile_steps USING (job_id, artifact_id)
WHERE used & 2 <> 0
GROUP BY job_id, capture, 4, device, step
HAVING max(duration_us) IS NOT NULL;

CREATE VIEW internal.counted_collectives AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank,
       device, step, name, type, group_name,
       sum(count)::bigint AS count, sum(elapsed_us) AS elapsed_us, sum(transit_us) AS transit_us,
       sum(wait_us) AS wait_us, sum(bytes) AS bytes, sum(small_count) AS small_count,
       sum(unaligned_count) AS unaligned_count, max(longest_rdma_us) AS longest_rdma_us
FROM internal.profile_files JOIN internal.profile_collectives USING (job_id, artifact_id)
WHERE used & 4 <> 0
GROUP BY job_id, 4, device, step, name, type, group_name;

CREATE VIEW internal.counted_links AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank,
       device, group_name, source, target, transport,
       sum(bytes) AS bytes, sum(transit_us) AS transit_us
FROM internal.profile_files JOIN internal.profile_links USING (job_id, artifact_id)
WHERE used & 8 <> 0
GROUP BY job_id, 4, device, group_name, source, target, transport;

CREATE VIEW internal.counted_host_calls AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank, device, layer, name,
       sum(count)::bigint AS count, sum(total_us) AS total_us, max(max_us) AS max_us
FROM internal.profile_files JOIN internal.profile_host_calls USING (job_id, artifact_id)
WHERE used & CASE layer WHEN 'api' THEN 256 WHEN 'framework' THEN 512 ELSE 1024 END <> 0
GROUP BY job_id, 4, device, layer, name;

CREATE VIEW internal.counted_memory AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank,
       max(device) AS device, component,
       max(allocated_bytes) AS allocated_bytes, max(reserved_bytes) AS reserved_bytes
FROM internal.profile_files JOIN internal.profile_memory USING (job_id, artifact_id)
WHERE used & 32 <> 0
GROUP BY job_id, 4, component;

CREATE VIEW internal.counted_pipeline AS
SELECT job_id, min(artifact_id) AS artifact_id, min(path) AS path,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank,
       device, id, min(parent_id) AS parent_id,
       min(name) AS name, max(workers) AS workers, max(queue_usage) AS queue_usage,
       sum(batches) AS batches, sum(empty_batches) AS empty_batches
FROM internal.profile_files JOIN internal.profile_pipeline USING (job_id, artifact_id)
WHERE used & 64 <> 0
GROUP BY job_id, 4, device, id, CASE WHEN id IS NULL THEN name END;

CREATE VIEW internal.counted_facts AS
SELECT job_id, artifact_id,
       internal.rank_in(rank, device, device_ranks, placed_rank) AS rank, device, name,
       min(text) AS text, sum(number) AS number
FROM internal.profile_files JOIN internal.profile_facts USING (job_id, artifact_id)
GROUP BY job_id, artifact_id, 3, device, name;

-- LATERAL makes a filter on the job reach below the grouping.
CREATE VIEW trainwatch.operators WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, device, name, type, core, count, total_us, max_us, shapes, data_types
    FROM internal.counted_operators WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.steps WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, device, step, duration_us, compute_us, communication_us, idle_us, gap_us,
           forward_backward_us, tail_us, overlapped_us, bubble_us, stage
    FROM internal.counted_steps WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.collectives WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, step, name, type, group_name, count, elapsed_us, transit_us, wait_us, bytes
    FROM internal.counted_collectives WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.links WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, group_name, source, target, transport, bytes, transit_us,
           bytes / nullif(transit_us, 0) / 1000 AS gigabytes_per_second
    FROM internal.counted_links WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.host_calls WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, layer, name, count, total_us, max_us
    FROM internal.counted_host_calls WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.memory WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, component, allocated_bytes, reserved_bytes
    FROM internal.counted_memory WHERE job_id = j.job_id OFFSET 0) r;

CREATE VIEW trainwatch.data_pipeline WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, r.*
FROM internal.own_jobs j, LATERAL (
    SELECT path, rank, id, parent_id, name, workers, queue_usage, batches::bigint,
           empty_batches::bigint
    FROM internal.counted_pipeline WHERE job_id = j.job_id OFFSET 0) r;

CALL internal.describe('operators', 'One row for each profiled operator on a rank.', '{
    "name": "The operator''s name; its type, if the profile lists only types.",
    "type": "Its type, such as MatMul; NULL in a profile of level 0.",
    "core": "Where it ran: AI_CORE, AI_VECTOR_CORE, AI_CPU, HOST, GPU, COMMUNICATION, ...",
    "count": "How often it ran.",
    "total_us": "Its time in all; for one step, in MindSpore before 2.0.",
    "max_us": "Its longest run.",
    "shapes": "The input shapes of one of its runs.",
    "data_types": "The input types of one of its runs."}');
CALL internal.describe('steps', 'One row for each profiled step on a rank.', '{
    "step": "The step''s number; NULL if the job marked no steps.",
    "duration_us": "The whole step.",
    "compute_us": "Computing on the device.",
    "communication_us": "Communication that no computing hides.",
    "idle_us": "The device did neither.",
    "gap_us": "From the end of the step before to the start of the forward pass.",
    "forward_backward_us": "The forward and backward passes.",
    "tail_us": "From the end of the backward pass to the end of the step.",
    "overlapped_us": "Communication that computing hides.",
    "bubble_us": "Waiting for another pipeline stage.",
    "stage": "The rank''s pipeline stage."}');
CALL internal.describe('collectives', 'One row for each communication operator on a rank.', '{
    "step": "The step, if the profile tells steps apart.",
    "name": "The operator''s name.",
    "type": "AllReduce, AllGather, Send, ...",
    "group_name": "The group of ranks that take part.",
    "count": "How often it ran.",
    "elapsed_us": "Its time in all, with waiting.",
    "transit_us": "Moving data.",
    "wait_us": "Waiting for other ranks.",
    "bytes": "The data moved."}');
CALL internal.describe('links', 'One row for each link that a rank saw traffic on.', '{
    "group_name": "The group of ranks, within which the ends may be counted.",
    "source": "The sending rank.",
    "target": "The receiving rank.",
    "transport": "HCCS, PCIE, SDMA, SIO or RDMA.",
    "bytes": "The data moved.",
    "transit_us": "The time that it took.",
    "gigabytes_per_second": "The bandwidth reached."}');
CALL internal.describe('host_calls', 'One row for each kind of call on a rank''s host.', '{
    "layer": "framework, api, data_loader or gc.",
    "name": "The call.",
    "count": "How often it was made.",
    "total_us": "Its time in all, without its children where the profile tells them apart.",
    "max_us": "The longest call."}');
CALL internal.describe('memory', 'One row for each user of a rank''s device memory.', '{
    "component": "Who holds the memory.",
    "allocated_bytes": "The most that was in use.",
    "reserved_bytes": "The most that was held."}');
CALL internal.describe('data_pipeline', 'One row for each stage or queue of a rank''s input.', '{
    "id": "The stage''s number; NULL for the queues to the device.",
    "parent_id": "The stage that it feeds.",
    "name": "Its kind, or host_queue or device_queue.",
    "workers": "Its threads or processes.",
    "queue_usage": "How full its output queue is, from 0 to 1.",
    "batches": "How many batches were taken from the queue.",
    "empty_batches": "How many of them found it empty."}');
