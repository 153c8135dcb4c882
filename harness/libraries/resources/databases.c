// Data stores. Spring Data's plain interfaces belong to whichever of them the build has.
#include "harness/libraries/table.h"

const Library LIBRARY_DATA_SOURCE = {
    .name = "data-source",
    .title = "a DataSource",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("jdbc"), "com.zaxxer:HikariCP", "org.springframework:spring-jdbc",
                       "com.alibaba:druid*"),
    .brought_by = NAMES(
        STARTER("data-jpa"), STARTER("data-jdbc"), STARTER("jooq"), STARTER("batch"),
        STARTER("batch-jdbc"), STARTER("flyway"), STARTER("liquibase"), "org.mybatis.spring.boot:*",
        "com.baomidou:mybatis-plus*starter", "org.jetbrains.exposed:exposed-spring-boot*"),
    .packages = NAMES("org.springframework.jdbc", "org.springframework.data.jdbc",
                      "com.zaxxer.hikari", "org.jooq", "org.apache.ibatis", "org.mybatis",
                      "com.baomidou.mybatisplus", "org.jdbi", "org.jetbrains.exposed"),
    .resource =
        {
            .bean = "dataSource",
            .bean_types =
                NAMES("DataSource", "HikariDataSource", "DruidDataSource", "BasicDataSource"),
            .handles = NAMES(
                "DataSource", "HikariDataSource", "JdbcTemplate", "JdbcOperations", "JdbcClient",
                "NamedParameterJdbcTemplate", "NamedParameterJdbcOperations", "SimpleJdbcInsert",
                "SimpleJdbcCall", "JdbcAggregateTemplate", "DSLContext", "SqlSession",
                "SqlSessionTemplate", "SqlSessionFactory", "Jdbi", "TransactionTemplate",
                "TransactionOperations", "*TransactionManager", "Flyway", "Liquibase"),
            .never_closed = NAMES("DriverManagerDataSource", "SimpleDriverDataSource",
                                  "PGSimpleDataSource", "JdbcDataSource", "MysqlDataSource"),
            .entities = NAMES("Table", "Entity"),
            .repositories = NAMES("Repository", "CrudRepository", "ListCrudRepository",
                                  "PagingAndSortingRepository", "ListPagingAndSortingRepository",
                                  "BaseMapper", "ServiceImpl", "JdbcDaoSupport"),
            .annotations = NAMES("Transactional", "Select", "Insert", "Update", "Delete"),
        },
};

const Library LIBRARY_JPA = {
    .name = "jpa",
    .title = "JPA",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("data-jpa"), "org.springframework.data:spring-data-jpa"),
    .packages = NAMES("jakarta.persistence", "javax.persistence", "org.hibernate",
                      "org.springframework.data.jpa", "org.springframework.orm"),
    .resource =
        {
            .bean = "entityManagerFactory",
            .bean_types = NAMES("LocalContainerEntityManagerFactoryBean", "EntityManagerFactory",
                                "LocalSessionFactoryBean"),
            .handles =
                NAMES("EntityManager", "EntityManagerFactory", "SessionFactory", "JPAQueryFactory",
                      "TransactionTemplate", "TransactionOperations", "*TransactionManager"),
            .entities = NAMES("Entity"),
            .repositories = NAMES("JpaRepository", "JpaSpecificationExecutor", "RevisionRepository",
                                  "Repository", "CrudRepository", "ListCrudRepository",
                                  "PagingAndSortingRepository", "ListPagingAndSortingRepository"),
            .annotations = NAMES("Transactional"),
            .needs = &LIBRARY_DATA_SOURCE,
        },
};

const Library LIBRARY_R2DBC = {
    .name = "r2dbc",
    .title = "R2DBC",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("data-r2dbc"), STARTER("r2dbc")),
    .packages = NAMES("io.r2dbc", "org.springframework.r2dbc", "org.springframework.data.r2dbc"),
    .resource =
        {
            .bean = "connectionFactory",
            .bean_types = NAMES("ConnectionPool"),
            .handles = NAMES("DatabaseClient", "R2dbcEntityTemplate", "R2dbcEntityOperations"),
            .repositories =
                NAMES("R2dbcRepository", "ReactiveCrudRepository", "CoroutineCrudRepository"),
        },
};

const Library LIBRARY_REDIS = {
    .name = "redis",
    .title = "Redis",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("data-redis*"), "org.springframework.data:spring-data-redis"),
    .brought_by = NAMES(STARTER("session-data-redis"),
                        "org.springframework.session:spring-session-data-redis"),
    .packages = NAMES("org.springframework.data.redis", "io.lettuce", "redis.clients"),
    .resource =
        {
            .bean = "redisConnectionFactory",
            .bean_types = NAMES("RedisConnectionFactory", "LettuceConnectionFactory",
                                "JedisConnectionFactory", "ReactiveRedisConnectionFactory"),
            .handles = NAMES("RedisTemplate", "StringRedisTemplate", "RedisOperations",
                             "ReactiveRedisTemplate", "ReactiveStringRedisTemplate",
                             "ReactiveRedisOperations", "RedisConnectionFactory",
                             "ReactiveRedisConnectionFactory", "LettuceConnectionFactory",
                             "ValueOperations", "HashOperations", "ListOperations", "SetOperations",
                             "ZSetOperations", "StreamOperations", "RedisLockRegistry"),
            .entities = NAMES("RedisHash"),
            .repositories = NAMES("KeyValueRepository"),
        },
};

const Library LIBRARY_MONGO = {
    .name = "mongo",
    .title = "MongoDB",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("data-mongodb*"), STARTER("mongodb*"),
                       "org.springframework.data:spring-data-mongodb"),
    .packages = NAMES("org.springframework.data.mongodb", "com.mongodb"),
    .resource =
        {
            .bean = "mongo",
            .bean_types = NAMES("MongoClient"),
            .handles = NAMES("MongoTemplate", "MongoOperations", "ReactiveMongoTemplate",
                             "ReactiveMongoOperations", "MongoClient", "MongoDatabaseFactory",
                             "GridFsTemplate", "GridFsOperations"),
            .entities = NAMES("Document"),
            .repositories = NAMES("MongoRepository", "ReactiveMongoRepository", "Repository",
                                  "CrudRepository", "ListCrudRepository",
                                  "PagingAndSortingRepository", "ListPagingAndSortingRepository"),
        },
};
