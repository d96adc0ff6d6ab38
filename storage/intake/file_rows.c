#include "storage/intake/file_rows.h"

Buffer *file_rows_add(FileRows *rows, int further_fields)
{
    copy_row(&rows->data, 2 + further_fields);
    LIST_PUSH(&rows->id_offsets, rows->data.length);
    copy_int8(&rows->data, 0);
    copy_int8(&rows->data, 0);
    return &rows->data;
}

void file_rows_fill(FileRows *rows, int64_t job_id, int64_t artifact_id)
{
    Buffer ids = {0};
    copy_int8(&ids, job_id);
    copy_int8(&ids, artifact_id);
    for (size_t i = 0; i < rows->id_offsets.count; i++)
        memcpy(rows->data.data + rows->id_offsets.items[i], ids.data, ids.length);
    buffer_free(&ids);
    rows->id_offsets.count = 0;
}

bool file_rows_send(Db *db, const char *sql, FileRows *rows, int64_t job_id, int64_t artifact_id,
                    Error *err)
{
    file_rows_fill(rows, job_id, artifact_id);
    return copy_send(db, sql, &rows->data, err);
}

void file_rows_clear(FileRows *rows)
{
    buffer_clear(&rows->data);
    rows->id_offsets.count = 0;
}

void file_rows_free(FileRows *rows)
{
    buffer_free(&rows->data);
    free(rows->id_offsets.items);
    *rows = (FileRows){0};
}
